// Types that are made of numbers: how to build a value from a row of doubles, and how to read it back.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Mathspec
{
    abstract class Shape
    {
        public Type Type;
        public string Name;
        public string[] Paths = { }, Kinds = { };
        /// <summary>An expression for a value, with a # for each number.</summary>
        public string Expression;
        string form;

        public abstract object Build(double[] row, ref int at);

        protected abstract void Add(object value, List<double> numbers);

        public void Read(object value, List<double> numbers)
        {
            if (value == null) numbers.AddRange(Kinds.Select(_ => double.NaN));
            else Add(value, numbers);
        }

        /// <summary>How the protocol describes the value.</summary>
        public virtual string Form(object value) => form ?? (form = this is Scalar ? Sample(Kinds[0]) : "[" + string.Join(",", Kinds.Select(Sample)) + "]");

        static string Sample(string kind) => kind == "bool" ? "true" : "0";

        public Shape Renamed(string name, IEnumerable<string> paths)
        {
            var copy = (Shape)MemberwiseClone();
            copy.Name = name;
            copy.Paths = paths.ToArray();
            return copy;
        }
    }

    sealed class Scalar : Shape
    {
        public Scalar(Type type)
        {
            Type = type;
            Name = Assemblies.Name(type);
            Paths = new[] { "" };
            Kinds = new[] { type == typeof(float) ? "f32" : type == typeof(double) ? "f64" : type == typeof(bool) ? "bool" : "int" };
            Expression = type.IsEnum ? "(" + Name + ")(#)" : "#";
        }

        public override object Build(double[] row, ref int at) => From(row[at++]);

        public object From(double number) => Type.IsEnum ? Enum.ToObject(Type, (long)number) : Convert.ChangeType(number, Type);

        protected override void Add(object value, List<double> numbers) => numbers.Add(Convert.ToDouble(value));
    }

    /// <summary>An array, a span or a list, whose length each request chooses, or that a class keeps at one length.</summary>
    sealed class Sequence : Shape
    {
        public readonly Shape Item;
        /// <summary>Items after the last, which are not read back.</summary>
        public int Spare;
        readonly int length;

        public Sequence(Type type, Shape item, int length = 0)
        {
            Type = type;
            Name = Assemblies.Name(type);
            Item = item;
            this.length = length;
            var places = Enumerable.Range(0, length).ToList();
            Paths = places.SelectMany(place => item.Paths.Select(path => "[" + place + "]" + path)).ToArray();
            Kinds = places.SelectMany(_ => item.Kinds).ToArray();
            Expression = "new " + Name + " { " + string.Join(", ", places.Select(_ => item.Expression)) + " }";
        }

        public override object Build(double[] row, ref int at)
        {
            var items = Array.CreateInstance(Item.Type, length + Spare);
            for (var place = 0; place < length; place++) items.SetValue(Item.Build(row, ref at), place);
            return Type.IsArray ? items : Activator.CreateInstance(Type, new object[] { items });
        }

        protected override void Add(object value, List<double> numbers)
        {
            var items = (IList)value;
            for (var place = 0; place < items.Count - Spare; place++) Item.Read(items[place], numbers);
        }

        public override string Form(object value) => "[" + string.Join(",", Enumerable.Repeat(Item.Form(null), ((IList)value).Count - Spare)) + "]";
    }

    /// <summary>A struct that is only floats, or only doubles, one after another. It is copied as memory.</summary>
    sealed unsafe class Packed : Shape
    {
        public Packed(Type type, IEnumerable<string> paths, string kind)
        {
            Type = type;
            Name = Assemblies.Name(type);
            Paths = paths.ToArray();
            Kinds = Paths.Select(_ => kind).ToArray();
            Expression = "{ " + string.Join(", ", Paths.Select(_ => "#")) + " }";
        }

        public override object Build(double[] row, ref int at)
        {
            var value = Layouts.Blank(Type);
            var pin = GCHandle.Alloc(value, GCHandleType.Pinned);
            var start = pin.AddrOfPinnedObject();
            if (Kinds[0] == "f64") Marshal.Copy(row, at, start, Kinds.Length);
            else for (var place = 0; place < Kinds.Length; place++) ((float*)start)[place] = (float)row[at + place];
            at += Kinds.Length;
            pin.Free();
            return value;
        }

        protected override void Add(object value, List<double> numbers)
        {
            var pin = GCHandle.Alloc(value, GCHandleType.Pinned);
            var start = pin.AddrOfPinnedObject();
            var isDouble = Kinds[0] == "f64";
            for (var place = 0; place < Kinds.Length; place++) numbers.Add(isDouble ? ((double*)start)[place] : ((float*)start)[place]);
            pin.Free();
        }
    }

    /// <summary>A field or a property.</summary>
    sealed class Member
    {
        public string Name;
        public Shape Shape;
        public Func<object, object> Get;
        public Action<object, object> Set;
    }

    /// <summary>A struct or a class, member by member.</summary>
    sealed class Composite : Shape
    {
        readonly Member[] members;
        readonly Func<object[], object> make;

        public Composite(Type type, Member[] members, Func<object[], object> make)
        {
            Type = type;
            Name = Assemblies.Name(type);
            this.members = members;
            this.make = make;
            Paths = members.SelectMany(member => member.Shape.Paths.Select(path => "." + member.Name + path)).ToArray();
            Kinds = members.SelectMany(member => member.Shape.Kinds).ToArray();
            Expression = "new " + Name + " { " + string.Join(", ", members.Select(member => member.Name + " = " + member.Shape.Expression)) + " }";
        }

        public override object Build(double[] row, ref int at)
        {
            var parts = new object[members.Length];
            for (var place = 0; place < parts.Length; place++) parts[place] = members[place].Shape.Build(row, ref at);
            return make(parts);
        }

        protected override void Add(object value, List<double> numbers)
        {
            foreach (var member in members) member.Shape.Read(member.Get(value), numbers);
        }
    }
}
