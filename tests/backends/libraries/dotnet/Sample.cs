// One of each way in which a C# library declares its types and functions.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Game.Maths
{
    public struct Vec3
    {
        public float X, Y, Z;
        public Vec3(float x, float y, float z) { X = x; Y = y; Z = z; }
        public static readonly Vec3 UnitY = new Vec3(0, 1, 0);
        public static Vec3 One => new Vec3(1, 1, 1);
        public float LengthSquared => Dot(this, this);
        public void Negate() { X = -X; Y = -Y; Z = -Z; }
        /// <summary>The dot product of <paramref name="a"/> and another <see cref="Vec3"/>.</summary>
        /// <param name="a">The first.</param>
        public static float Dot(in Vec3 a, in Vec3 b) => a.X * b.X + a.Y * b.Y + a.Z * b.Z;
        public static Vec3 Cross(Vec3 a, Vec3 b) { Cross(ref a, ref b, out var result); return result; }
        /// <summary>Wrong if the result is an input.</summary>
        public static void Cross(ref Vec3 a, ref Vec3 b, out Vec3 result)
        {
            result.X = a.Y * b.Z - a.Z * b.Y;
            result.Y = a.Z * b.X - a.X * b.Z;
            result.Z = a.X * b.Y - a.Y * b.X;
        }
        public static Vec3 Min(Vec3 a, Vec3 b) => new Vec3(Math.Min(a.X, b.X), Math.Min(a.Y, b.Y), Math.Min(a.Z, b.Y));
        public static Vec3 operator -(Vec3 a, Vec3 b) => new Vec3(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
        public static Vec3 operator -(Vec3 a) => new Vec3(-a.X, -a.Y, -a.Z);
        public static explicit operator Vec3(float s) => new Vec3(s, s, s);
    }

    [StructLayout(LayoutKind.Explicit)]
    public struct Overlaid
    {
        [FieldOffset(0)] long bits;
        [FieldOffset(4)] public float B;
        [FieldOffset(0)] public float A;
        [FieldOffset(0)] public float Alias;
        public float Difference() => A - B;
    }

    public struct Ball
    {
        readonly Vec3 m_Center;
        public Vec3 Center => m_Center;
        public double Radius { get; }
        public Ball(Vec3 center, double radius) { m_Center = center; Radius = radius; }
        public double Top => Center.Y + Radius;
    }

    public unsafe struct Buffered
    {
        public fixed float M[4];
        public static float Last(Buffered* own) => own->M[3];
    }

    public class Mat2
    {
        public float[] Cells = new float[4];
        public Mat2 Doubled() { for (var i = 0; i < 4; i++) Cells[i] *= 2; return this; }
    }

    public sealed class Cached
    {
        readonly double length;
        public double X { get; }
        public double Y { get; }
        public Cached(double x, double y) { X = x; Y = y; length = Math.Sqrt(x * x + y * y); }
        public double Norm() => length;
    }

    public struct Pair<T> where T : struct
    {
        public T First, Second;
        public Pair<T> Swapped() => new Pair<T> { First = Second, Second = First };
    }

    public enum Axis { X, Y, Z = 5 }

    public static class Helpers
    {
        public static float Along(this Vec3 v, Axis axis = Axis.Z) => axis == Axis.X ? v.X : axis == Axis.Y ? v.Y : v.Z;
        public static float? Root(float x) => x < 0 ? (float?)null : (float)Math.Sqrt(x);
        public static (bool hit, Vec3 point) Probe(float x) => (x > 0, new Vec3(x, 0, 0));
        public static Vec3[] Reversed(List<Vec3> points) { points.Reverse(); return points.ToArray(); }
        public static void Halve(Span<float> values) { for (var i = 0; i < values.Length; i++) values[i] /= 2; }
        public static unsafe void Fill(float* values, float with) { for (var i = 0; i < 16; i++) values[i] = with; }
        public static double Area(Parts.Size size) => size.Width * size.Height;
        public static float Picky(float x)
        {
            Console.WriteLine("noise");
            if (x == 1) throw new InvalidOperationException("not one");
            if (x == 2) Environment.Exit(3);
            return x;
        }
        public static float Load(string path) => 0;
        public static void Save(float x) { }
        public static float Age(DateTime when) => 0;
    }
}

namespace Game.Old
{
    public static class Helpers
    {
        public static float Twice(float x) => 2 * x;
    }
}
