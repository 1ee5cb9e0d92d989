// Calls a function on rows of numbers. Each argument lives in a cell, the first item of an array, so that a
// `ref` really points at it and two parameters can be one variable, which MethodInfo.Invoke cannot do.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;

namespace Mathspec
{
    sealed class Calls
    {
        // Unsafe code may write past what a pointer or a `ref` points at. This much room keeps it off the heap's other objects.
        const int SpareItems = 64;
        readonly Function function;
        readonly Type[] cellTypes;
        readonly Func<Array[], object> invoke;

        public Calls(Function function)
        {
            this.function = function;
            cellTypes = function.Parameters.Select(CellType).ToArray();
            invoke = function.Target is FieldInfo field ? _ => field.GetValue(null) : Compile((MethodBase)function.Target);
        }

        public static int SizeOf(Type type)
        {
            if (!type.IsValueType) return IntPtr.Size;
            var method = new DynamicMethod("SizeOf", typeof(int), Type.EmptyTypes, typeof(Calls).Module, true);
            var code = method.GetILGenerator();
            code.Emit(OpCodes.Sizeof, type);
            code.Emit(OpCodes.Ret);
            return (int)method.Invoke(null, null);
        }

        static Type Referent(Type type) => type.IsByRef ? type.GetElementType() : type;

        static Type CellType(Parameter parameter)
        {
            var type = Referent(parameter.Type);
            if (!type.IsPointer && !type.IsByRefLike) return type;
            return parameter.Shape?.Type ?? throw new ArgumentException("no " + Assemblies.Name(type) + " can be made");
        }

        Func<Array[], object> Compile(MethodBase target)
        {
            var method = new DynamicMethod("Call", typeof(object), new[] { typeof(Array[]) }, typeof(Calls).Module, true);
            var code = method.GetILGenerator();
            for (var place = 0; place < cellTypes.Length; place++)
            {
                code.Emit(OpCodes.Ldarg_0);
                code.Emit(OpCodes.Ldc_I4, place);
                code.Emit(OpCodes.Ldelem_Ref);
                code.Emit(OpCodes.Castclass, cellTypes[place].MakeArrayType());
                code.Emit(OpCodes.Ldc_I4_0);
                EmitArgument(code, function.Parameters[place], cellTypes[place]);
            }
            if (target is ConstructorInfo constructor) code.Emit(OpCodes.Newobj, constructor);
            else code.Emit(target.IsStatic || function.Owner.IsValueType ? OpCodes.Call : OpCodes.Callvirt, (MethodInfo)target);
            var returned = function.ReturnType;
            if (returned.IsByRef || returned.IsPointer) code.Emit(OpCodes.Ldobj, returned = returned.GetElementType());
            if (returned == typeof(void)) code.Emit(OpCodes.Ldnull);
            else if (returned.IsValueType) code.Emit(OpCodes.Box, returned);
            code.Emit(OpCodes.Ret);
            return (Func<Array[], object>)method.CreateDelegate(typeof(Func<Array[], object>));
        }

        /// <summary>The cell and the index 0 are on the stack.</summary>
        static void EmitArgument(ILGenerator code, Parameter parameter, Type cell)
        {
            var type = Referent(parameter.Type);
            var byAddress = parameter.Type.IsByRef || (parameter.Declared == null && type.IsValueType);
            if (type == cell)
            {
                code.Emit(byAddress ? OpCodes.Ldelema : OpCodes.Ldelem, cell);
                return;
            }
            if (cell.IsArray) code.Emit(OpCodes.Ldelem_Ref);
            if (type.IsPointer)
            {
                if (cell.IsArray) code.Emit(OpCodes.Ldc_I4_0);
                code.Emit(OpCodes.Ldelema, type.GetElementType());
                code.Emit(OpCodes.Dup);
                code.Emit(OpCodes.Stloc, code.DeclareLocal(type.GetElementType().MakeByRefType(), true));
                code.Emit(OpCodes.Conv_U);
            }
            else code.Emit(OpCodes.Newobj, type.GetConstructor(new[] { cell }));
            if (!byAddress) return;
            var variable = code.DeclareLocal(type);
            code.Emit(OpCodes.Stloc, variable);
            code.Emit(OpCodes.Ldloca, variable);
        }

        /// <summary>What answers each call of a request, whose rows start at <paramref name="start"/>.</summary>
        public Func<int, List<double>, string> For(List<Dictionary<string, object>> slots, double[] rows, int start)
        {
            var parameters = function.Parameters;
            if (slots.Count > parameters.Count || parameters.Skip(slots.Count).Any(own => !own.IsOptional))
                throw new ArgumentException("it takes " + parameters.Count + " arguments, not " + slots.Count);
            var shapes = new Shape[parameters.Count];
            var constants = new object[parameters.Count];
            var sources = Enumerable.Range(0, parameters.Count).ToArray();
            for (var place = 0; place < parameters.Count; place++)
            {
                if (place >= slots.Count) constants[place] = DefaultOf(parameters[place]);
                else if (slots[place].TryGetValue("same", out var same)) sources[place] = Convert.ToInt32(same);
                else if (!slots[place].TryGetValue("constant", out var constant)) shapes[place] = ShapeFor(parameters[place], slots[place]);
                else if (constant != null) constants[place] = ((Scalar)parameters[place].Shape).From(Convert.ToDouble(constant));
            }
            var width = shapes.Sum(shape => shape?.Kinds.Length ?? 0);
            var cells = new Array[parameters.Count];
            for (var place = 0; place < cells.Length; place++)
                cells[place] = sources[place] == place ? Array.CreateInstance(cellTypes[place], 1 + SpareItems) : cells[sources[place]];
            var forms = new string[slots.Count + 1];
            string form = null;

            return (call, numbers) =>
            {
                var at = start + call * width;
                for (var place = 0; place < cells.Length; place++)
                    if (sources[place] == place) cells[place].SetValue(shapes[place] == null ? constants[place] : shapes[place].Build(rows, ref at), 0);
                var returned = invoke(cells);
                for (var place = 0; place < forms.Length; place++)
                {
                    var shape = place == 0 ? function.Returns : shapes[place - 1];
                    var own = Describe(shape, place == 0 ? returned : cells[place - 1].GetValue(0), numbers);
                    if (own != forms[place]) form = null;
                    forms[place] = own;
                }
                return form ?? (form = "{\"result\":[" + string.Join(",", forms) + "]}");
            };
        }

        static string Describe(Shape shape, object value, List<double> numbers)
        {
            if (shape == null || value == null) return "null";
            if (shape is Sequence && !(value is IList)) value = ((IEnumerable)value).Cast<object>().ToList();
            shape.Read(value, numbers);
            return shape.Form(value);
        }

        static object DefaultOf(Parameter parameter)
        {
            var value = parameter.Declared.HasDefaultValue ? parameter.Declared.DefaultValue : null;
            return value != null && parameter.Shape is Scalar scalar ? scalar.From(Convert.ToDouble(value)) : value;
        }

        static Shape ShapeFor(Parameter parameter, Dictionary<string, object> slot)
        {
            if (parameter.Shape?.Name != (string)slot["shape"]) throw new ArgumentException(parameter.Name + " is no " + slot["shape"]);
            if (!(parameter.Shape is Sequence sequence)) return parameter.Shape;
            var length = ((List<object>)slot["dims"]).Aggregate(1, (all, own) => all * Convert.ToInt32(own));
            return new Sequence(sequence.Type, sequence.Item, length) { Spare = parameter.Type.IsPointer ? SpareItems : 0 };
        }
    }
}
