// A type's public methods, operators, constructors, properties and constants.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Text.RegularExpressions;

namespace Mathspec
{
    sealed class Parameter
    {
        public string Name, Modifier = "", Passing;
        public Type Type;
        public Shape Shape;
        /// <summary>Null for a receiver.</summary>
        public ParameterInfo Declared;

        public bool IsOptional => Declared != null && Declared.IsOptional;

        public string Text => (Modifier + " " + Assemblies.Name(Type)).Trim();

        public static Parameter From(ParameterInfo declared)
        {
            var type = declared.ParameterType;
            var modifier = !type.IsByRef ? "" : declared.IsOut && !declared.IsIn ? "out"
                : (declared.CustomAttributes.Named("IsReadOnly") ?? declared.CustomAttributes.Named("RequiresLocation")) != null ? "in" : "ref";
            var passing = modifier == "out" ? "out" : modifier == "in" || type.Name == "ReadOnlySpan`1" ? "const"
                : type.IsValueType && !type.IsByRefLike ? "value" : "reference";
            return new Parameter { Name = declared.Name ?? "", Type = type, Modifier = modifier, Passing = passing, Declared = declared };
        }
    }

    sealed class Function
    {
        const BindingFlags Visible = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
        static readonly Dictionary<string, string> Symbols = (
            "Addition + UnaryPlus + Subtraction - UnaryNegation - Multiply * Multiplication * Division / Modulus % Equality == Inequality != " +
            "LessThan < GreaterThan > LessThanOrEqual <= GreaterThanOrEqual >= BitwiseAnd & BitwiseOr | ExclusiveOr ^ OnesComplement ~ " +
            "LogicalNot ! LeftShift << RightShift >> UnsignedRightShift >>> Increment ++ Decrement -- " +
            "AdditionAssignment += SubtractionAssignment -= MultiplicationAssignment *= DivisionAssignment /=")
            .Split(' ').Select((word, place) => new { word, place }).GroupBy(own => own.place / 2, own => own.word)
            .ToDictionary(pair => "op_" + pair.First(), pair => pair.Last());
        static readonly Dictionary<short, OpCode> Opcodes =
            typeof(OpCodes).GetFields().Select(field => (OpCode)field.GetValue(null)).ToDictionary(code => code.Value);

        public string Key, Name, Kind, Obstacle = "";
        public Type Owner, ReturnType;
        /// <summary>What is called: a method, a constructor or a static field.</summary>
        public MemberInfo Target;
        /// <summary>What is documented, which for a getter is its property.</summary>
        public MemberInfo Declared;
        public List<Parameter> Parameters = new List<Parameter>();
        /// <summary>Null for void.</summary>
        public Shape Returns;

        public static List<Function> Of(Type type)
        {
            var found = new List<Function>();
            if (type.IsEnum) return found;
            Assemblies.UnlessMissing(() => MembersOf(type).ToList().ForEach(member => Assemblies.UnlessMissing(() => found.Add(From(type, member)))));
            found.RemoveAll(function => function == null);
            foreach (var function in found.GroupBy(own => own.Key).Where(group => group.Count() > 1).SelectMany(group => group).ToList())
                function.Key += "(" + string.Join(", ", function.Parameters.Where(own => own.Declared != null).Select(own => own.Text)) + ")";
            // A member that is hidden by another, or a generic one beside its own form for floats, cannot be reached by its name.
            return found.GroupBy(own => own.Key).Select(group => group.OrderBy(own => (own.Target as MethodInfo)?.IsGenericMethod == true).First()).ToList();
        }

        static IEnumerable<MemberInfo> MembersOf(Type type)
        {
            var declared = type.GetFields(Visible & ~BindingFlags.Instance).Concat<MemberInfo>(type.GetConstructors())
                .Concat(type.GetProperties(Visible)).Concat(type.GetMethods(Visible))
                .OrderBy(own => ((own as PropertyInfo)?.GetGetMethod() ?? own).MetadataToken);
            // A base class that cannot be made is reached through those that can.
            if (type.IsValueType || type.BaseType?.IsAbstract != true || type.BaseType.Assembly != type.Assembly) return declared;
            return declared.Concat(MembersOf(type.BaseType).Where(own => own is PropertyInfo || (own is MethodInfo method && !method.IsStatic)));
        }

        static Function From(Type type, MemberInfo member)
        {
            var owner = Assemblies.Name(type);
            var function = new Function { Owner = type, Declared = member, Target = member, Name = member.Name, Key = owner + "." + member.Name };
            if (member is FieldInfo field)
            {
                function.Kind = "constant";
                function.ReturnType = field.FieldType;
                return function;
            }
            var method = member as MethodBase ?? ((PropertyInfo)member).GetGetMethod();
            if (method == null || method.IsAbstract || (member is PropertyInfo && method.GetParameters().Length > 0)) return null;
            if (method.IsGenericMethodDefinition)
            {
                try { method = ((MethodInfo)method).MakeGenericMethod(method.GetGenericArguments().Select(_ => typeof(float)).ToArray()); }
                catch (ArgumentException) { function.Obstacle = "is generic, and not for floats"; }
            }
            function.Target = method;
            function.ReturnType = (method as MethodInfo)?.ReturnType ?? type;
            function.Kind = member is PropertyInfo ? (method.IsStatic ? "constant" : "property") : method.IsStatic ? "function" : "method";
            if (method.IsConstructor)
            {
                function.Kind = "constructor";
                function.Name = "new";
                function.Key = "new " + owner;
            }
            else if (Symbols.TryGetValue(member.Name, out var symbol)) function.Key = owner + ".operator" + (function.Name = symbol);
            else if (member.Name == "op_Implicit" || member.Name == "op_Explicit")
                function.Key = owner + "." + (function.Name = "operator " + Assemblies.Name(function.ReturnType));
            else if (member.Name[0] == '<' || (method.IsSpecialName && !(member is PropertyInfo))) return null;
            if (!method.IsStatic && !method.IsConstructor)
            {
                var isReadOnly = type.IsValueType && (type.CustomAttributes.Named("IsReadOnly") ?? method.CustomAttributes.Named("IsReadOnly")) != null;
                function.Parameters.Add(new Parameter { Name = "this", Type = type, Passing = isReadOnly ? "const" : "reference" });
            }
            function.Parameters.AddRange(method.GetParameters().Select(Parameter.From));
            return function;
        }

        /// <summary>Finds the shapes, or else the obstacle.</summary>
        public Function Examined()
        {
            if (Obstacle == "" && !Assemblies.UnlessMissing(() => Obstacle = FindShapes())) Obstacle = "needs an assembly that is missing";
            return this;
        }

        string FindShapes()
        {
            foreach (var own in Parameters)
                if ((own.Shape = Layouts.OfArgument(own.Type)) == null && !own.IsOptional) return "takes a " + Assemblies.Name(own.Type);
            if (ReturnType == typeof(void))
            {
                if (Parameters.All(own => own.Passing == "value" || own.Passing == "const")) return "gives nothing back";
            }
            else if ((Returns = NamedTuple(Layouts.OfArgument(ReturnType))) == null || ReturnType.IsByRefLike || (Returns is Sequence && ReturnType.IsPointer))
                return "returns a " + Assemblies.Name(ReturnType);
            var shapes = Parameters.Select(own => own.Shape).Concat(new[] { Returns }).Where(shape => shape != null);
            var hasFloats = shapes.SelectMany(shape => ((shape as Sequence)?.Item ?? shape).Kinds).Any(kind => kind[0] == 'f');
            if (!hasFloats) return "has no floating-point numbers";
            // That is how bindings reach a graphics or sound driver, which nobody has started.
            return Target is MethodBase method && OpcodesOf(method).Contains(OpCodes.Calli) ? "calls through a function pointer" : "";
        }

        static IEnumerable<OpCode> OpcodesOf(MethodBase method)
        {
            var body = method.GetMethodBody()?.GetILAsByteArray() ?? new byte[0];
            for (var at = 0; at < body.Length;)
            {
                var code = Opcodes[(short)(body[at] == 0xFE ? 0xFE00 | body[at + 1] : body[at])];
                yield return code;
                at += code.Size;
                var operand = code.OperandType;
                at += operand == OperandType.InlineNone ? 0
                    : operand.ToString().StartsWith("Short", StringComparison.Ordinal) && operand != OperandType.ShortInlineR ? 1
                    : operand == OperandType.InlineVar ? 2
                    : operand == OperandType.InlineI8 || operand == OperandType.InlineR ? 8
                    : operand == OperandType.InlineSwitch ? 4 + 4 * BitConverter.ToInt32(body, at) : 4;
            }
        }

        /// <summary>The names of a tuple's items are kept with the method, and not with the type.</summary>
        Shape NamedTuple(Shape shape)
        {
            if (shape == null || !Assemblies.IsTuple(shape.Type)) return shape;
            var attribute = (Target as MethodInfo)?.ReturnParameter.CustomAttributes.Named("TupleElementNames");
            var types = shape.Type.GetGenericArguments();
            if (attribute == null || types.Length > 7) return shape;
            var names = ((IEnumerable<CustomAttributeTypedArgument>)attribute.ConstructorArguments[0].Value).Select(own => (string)own.Value).ToList();
            return shape.Renamed(
                "(" + string.Join(", ", types.Select((type, place) => (Assemblies.Name(type) + " " + names[place]).Trim())) + ")",
                shape.Paths.Select(path => Regex.Replace(path, @"^\.Item(\d)", item => "." + (names[int.Parse(item.Groups[1].Value) - 1] ?? item.Value.Substring(1)))));
        }
    }
}
