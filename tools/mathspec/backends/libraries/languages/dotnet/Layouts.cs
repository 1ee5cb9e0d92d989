// Finds out which numbers a type is made of.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace Mathspec
{
    static class Layouts
    {
        const BindingFlags Public = BindingFlags.Public | BindingFlags.Instance;
        const int MostNumbers = 256;
        static readonly Dictionary<Type, Shape> known = new Dictionary<Type, Shape>();
        static readonly string[] SequenceTypes = { "Span", "ReadOnlySpan", "List", "IList", "IReadOnlyList", "ICollection", "IReadOnlyCollection", "IEnumerable" };

        /// <summary>The shape of what is passed or returned as this type, or null.</summary>
        public static Shape OfArgument(Type type)
        {
            if (type.IsByRef) type = type.GetElementType();
            if (type.IsPointer && !type.GetElementType().IsPrimitive) return Of(type.GetElementType());
            var name = type.Name.Split('`')[0];
            var isList = type.IsGenericType && (type.Namespace ?? "").StartsWith("System", StringComparison.Ordinal) && SequenceTypes.Contains(name);
            if (!isList && !type.IsPointer && !(type.IsArray && type.GetArrayRank() == 1)) return Of(Nullable.GetUnderlyingType(type) ?? type);
            var item = Of(isList ? type.GetGenericArguments()[0] : type.GetElementType());
            return item == null ? null : new Sequence(name == "List" ? type : item.Type.MakeArrayType(), item);
        }

        /// <summary>Null unless it has a fixed count of numbers.</summary>
        public static Shape Of(Type type)
        {
            if (known.TryGetValue(type, out var shape)) return shape;
            known[type] = null; // A type that holds itself has no end.
            try { shape = Find(type); }
            catch (TargetInvocationException) { } // Its constructor or a property throws.
            return known[type] = shape != null && shape.Kinds.Length <= MostNumbers ? shape : null;
        }

        public static object Blank(Type type) =>
#if NET
            System.Runtime.CompilerServices.RuntimeHelpers.GetUninitializedObject(type);
#else
            System.Runtime.Serialization.FormatterServices.GetUninitializedObject(type);
#endif

        static Shape Find(Type type)
        {
            if (type.IsEnum || (type.IsPrimitive && type != typeof(IntPtr) && type != typeof(UIntPtr) && type != typeof(char))) return new Scalar(type);
            if (type.IsAbstract || type.HasElementType || type.ContainsGenericParameters || type.IsByRefLike) return null;
            if (Assemblies.IsTuple(type) && type.GetGenericArguments().Any(item => Of(item) == null)) return null;
            if (type.Namespace == "System.Runtime.Intrinsics" && Regex.IsMatch(type.Name, @"^Vector\d+`1$"))
                return Buffer(type, type.GetGenericArguments()[0], (int)type.GetProperty("Count").GetValue(null));
            // What must be disposed of, such as a window or a device, is not made just to be looked at.
            if (!Assemblies.MayBeNumbers(type) || typeof(IDisposable).IsAssignableFrom(type)) return null;
            var fields = FieldsOf(type);
            if (fields.Count == 0) return null;
            if (type.CustomAttributes.Named("InlineArray") is CustomAttributeData inline)
                return Buffer(type, fields[0].FieldType, (int)inline.ConstructorArguments[0].Value);

            var members = fields.Select(field => MemberFor(type, field)).ToArray();
            var shown = fields.Select((field, place) => members[place] == null ? null : PublicFace(type, field)).ToArray();
            if (shown.All(face => face != null))
            {
                for (var place = 0; place < members.Length; place++) members[place].Name = shown[place].Name;
                return FromFields(type, members);
            }
            if (fields.Where((field, place) => field.IsPublic && members[place] == null).Any()) return null;
            if (!fields.Any(field => HoldsFloats(field.FieldType))) return null;
            // Its other fields may be caches, which only its own code keeps right.
            var settable = shown.Where(face => face != null).Select(PublicMember).Where(member => member?.Set != null).ToArray();
            var constructed = FromConstructor(type);
            var assigned = settable.Length > 0 && CanMake(type) ? Assigned(type, settable, () => Activator.CreateInstance(type)) : null;
            if (assigned != null && assigned.Kinds.Length > (constructed?.Kinds.Length ?? 0)) return assigned;
            if (constructed != null) return constructed;
            return members.All(member => member != null && member.Shape.Kinds.All(IsFloat)) ? FromFields(type, members) : null;
        }

        static bool IsFloat(string kind) => kind[0] == 'f';

        static bool HoldsFloats(Type type) => Of(type.IsArray ? type.GetElementType() : type)?.Kinds.Any(IsFloat) ?? type.Name.Contains("FixedBuffer");

        static bool CanMake(Type type) => type.IsValueType || type.GetConstructor(Type.EmptyTypes) != null;

        /// <summary>In the order of memory. Of fields that overlap, the public floats that were declared first.</summary>
        static List<FieldInfo> FieldsOf(Type type)
        {
            var own = type.GetFields(Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly).OrderBy(field => field.MetadataToken).ToList();
            if (!type.IsExplicitLayout) return type.BaseType == null ? own : FieldsOf(type.BaseType).Concat(own).ToList();
            var kept = new List<FieldInfo>();
            foreach (var field in own.OrderBy(field => !HoldsFloats(field.FieldType)).ThenBy(field => !field.IsPublic))
                if (kept.All(other => Offset(other) >= End(field) || Offset(field) >= End(other))) kept.Add(field);
            return kept.OrderBy(Offset).ToList();
        }

        static int Offset(FieldInfo field) => field.GetCustomAttribute<FieldOffsetAttribute>().Value;

        static int End(FieldInfo field) => Offset(field) + Calls.SizeOf(field.FieldType);

        static Shape Buffer(Type type, Type itemType, int length)
        {
            var item = Of(itemType);
            if (item == null || !IsPacked(type, new[] { item }, length)) return null;
            return new Packed(type, new Sequence(itemType.MakeArrayType(), item, length).Paths, item.Kinds[0]);
        }

        static bool IsPacked(Type type, Shape[] parts, int times = 1)
        {
            var kinds = parts.SelectMany(part => part.Kinds).ToList();
            return type.IsValueType && !type.IsAutoLayout && parts.All(part => part is Packed || part is Scalar)
                && IsFloat(kinds[0]) && kinds.All(kinds[0].Equals) && Calls.SizeOf(type) == times * kinds.Count * (kinds[0] == "f32" ? 4 : 8);
        }

        static Member MemberFor(Type owner, FieldInfo field)
        {
            Shape shape;
            if (field.CustomAttributes.Named("FixedBuffer") is CustomAttributeData buffer)
                shape = Buffer(field.FieldType, (Type)buffer.ConstructorArguments[0].Value, (int)buffer.ConstructorArguments[1].Value);
            else if (field.FieldType.IsArray)
            {
                var item = Of(field.FieldType.GetElementType());
                var isNumbers = item != null && item.Kinds.All(IsFloat) && CanMake(owner);
                var held = isNumbers ? (Array)field.GetValue(Activator.CreateInstance(owner)) : null;
                shape = held?.Rank == 1 && held.Length > 0 && held.Length <= MostNumbers ? new Sequence(field.FieldType, item, held.Length) : null;
            }
            else shape = Of(field.FieldType);
            return shape == null ? null : new Member { Name = field.Name, Shape = shape, Get = field.GetValue, Set = field.SetValue };
        }

        static string Bare(string name) => Regex.Replace(name, "^(m_|_+|m(?=[A-Z])|<)|(>.*|_+)$", "").ToLowerInvariant();

        static IEnumerable<PropertyInfo> PropertiesOf(Type type) =>
            type.GetProperties(Public).Where(own => own.GetGetMethod() != null && own.GetIndexParameters().Length == 0);

        /// <summary>The field itself, or the property that it backs.</summary>
        static MemberInfo PublicFace(Type type, FieldInfo field) => field.IsPublic ? (MemberInfo)field
            : PropertiesOf(type).FirstOrDefault(own => own.PropertyType == field.FieldType && Bare(own.Name) == Bare(field.Name));

        static Member PublicMember(MemberInfo face)
        {
            if (face is FieldInfo field) return MemberFor(field.DeclaringType, field);
            var property = (PropertyInfo)face;
            var member = new Member { Name = face.Name, Shape = Of(property.PropertyType), Get = property.GetValue };
            if (property.GetSetMethod() != null) member.Set = property.SetValue;
            return member.Shape == null ? null : member;
        }

        static Shape Assigned(Type type, Member[] members, Func<object> make) => new Composite(type, members, parts =>
        {
            var value = make();
            for (var place = 0; place < parts.Length; place++) members[place].Set(value, parts[place]);
            return value;
        });

        static Shape FromFields(Type type, Member[] members)
        {
            var parts = members.Select(member => member.Shape).ToArray();
            var shape = Assigned(type, members, () => Blank(type));
            if (IsPacked(type, parts)) shape = new Packed(type, shape.Paths, shape.Kinds[0]) { Expression = shape.Expression };
            if (Assemblies.IsTuple(type) && type.IsValueType) shape.Expression = Arguments(parts);
            else if (type.GetConstructors().OrderBy(own => -own.GetParameters().Length)
                .Select(own => ShapesFor(own, shape)).FirstOrDefault(found => found != null) is Shape[] taken)
                shape.Expression = "new " + shape.Name + Arguments(taken);
            return shape;
        }

        static string Arguments(IEnumerable<Shape> parts) => "(" + string.Join(", ", parts.Select(part => part.Expression)) + ")";

        /// <summary>The constructor's parameters, if it only stores their numbers, and in the shape's order.</summary>
        static Shape[] ShapesFor(ConstructorInfo constructor, Shape shape)
        {
            var parts = constructor.GetParameters().Select(parameter => Of(parameter.ParameterType)).ToArray();
            if (parts.Contains(null) || !shape.Kinds.Any(IsFloat) || !parts.SelectMany(part => part.Kinds).SequenceEqual(shape.Kinds)) return null;
            var row = shape.Kinds.Select((kind, place) => kind == "bool" ? 1.0 : place + 1).ToArray();
            var stored = new List<double>();
            var at = 0;
            try { shape.Read(constructor.Invoke(parts.Select(part => part.Build(row, ref at)).ToArray()), stored); }
            catch (TargetInvocationException) { }
            return stored.SequenceEqual(row) ? parts : null;
        }

        /// <summary>By the constructor that takes the most numbers, of those whose parameters can all be read back.</summary>
        static Shape FromConstructor(Type type)
        {
            var faces = type.GetFields(Public).Concat<MemberInfo>(PropertiesOf(type)).ToList();
            Shape widest = null;
            foreach (var constructor in type.GetConstructors())
            {
                var members = constructor.GetParameters().Select(parameter => faces
                    .Where(face => Bare(face.Name) == Bare(parameter.Name ?? "")).Select(PublicMember)
                    .FirstOrDefault(member => member?.Shape.Type == parameter.ParameterType)).ToArray();
                if (members.Contains(null)) continue;
                var shape = new Composite(type, members, constructor.Invoke);
                shape.Expression = "new " + shape.Name + Arguments(members.Select(member => member.Shape));
                if (shape.Kinds.Length > (widest?.Kinds.Length ?? 0)) widest = shape;
            }
            return widest;
        }
    }
}
