// The library in the terms of model.py.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Mathspec
{
    static class Listing
    {
        public static object OfLibrary()
        {
            var shapes = new Dictionary<string, object>();
            var functions = new List<object>();
            foreach (var function in Assemblies.Types.SelectMany(Function.Of).Select(own => own.Examined()))
            {
                var isCalled = function.Obstacle == "";
                var parameters = function.Parameters.TakeWhile(own => isCalled && own.Shape != null).ToList();
                foreach (var shape in parameters.Select(own => own.Shape).Concat(new[] { isCalled ? function.Returns : null })) Add(shapes, shape);
                functions.Add(new
                {
                    key = function.Key,
                    name = function.Name,
                    owner = Assemblies.Name(function.Owner),
                    kind = function.Kind,
                    parameters = parameters.Select(own => new
                    {
                        name = own.Name, shape = own.Shape.Name, passing = own.Passing, optional = own.IsOptional,
                        prefix = own.Type.IsPointer && !(own.Shape is Sequence) ? "&" : own.Modifier == "out" || own.Modifier == "ref" ? own.Modifier + " " : "",
                    }),
                    returns = isCalled ? function.Returns?.Name ?? "void" : null,
                    signature = Signature(function),
                    obstacle = function.Obstacle,
                    documented = isCalled ? DocumentationId(function.Declared) : "",
                    place = isCalled ? Symbols.PlaceOf(function.Target) : null,
                });
            }
            return new
            {
                shapes = shapes.Values, functions, files = Assemblies.Files, warnings = Assemblies.Warnings,
                namespaces = Assemblies.Types.Select(type => type.Namespace).Where(name => name != null).Distinct(),
            };
        }

        static void Add(Dictionary<string, object> shapes, Shape shape)
        {
            if (shape == null || shapes.ContainsKey(shape.Name)) return;
            var item = (shape as Sequence)?.Item;
            Add(shapes, item);
            var choices = shape.Type.IsEnum ? shape.Type.GetFields(BindingFlags.Public | BindingFlags.Static) : new FieldInfo[0];
            shapes[shape.Name] = new
            {
                name = shape.Name, paths = shape.Paths, kinds = shape.Kinds, item = item?.Name, expression = shape.Expression,
                choices = choices.ToDictionary(field => shape.Name + "." + field.Name, field => field.GetRawConstantValue()),
                documented = DocumentationId(shape.Type),
            };
        }

        static string Signature(Function function)
        {
            var isInstance = function.Kind == "method" || function.Kind == "property";
            var name = function.Kind == "constructor" ? Assemblies.Name(function.Owner)
                : (isInstance ? "" : "static ") + Assemblies.Name(function.ReturnType) + " " + Assemblies.Name(function.Owner) + "."
                    + (char.IsLetter(function.Name[0]) || function.Name[0] == '_' ? "" : "operator ") + function.Name;
            if (!(function.Declared is MethodBase)) return name;
            return name + "(" + string.Join(", ", function.Parameters.Where(own => own.Declared != null).Select(own => own.Text + " " + own.Name)) + ")";
        }

        /// <summary>Its name in an XML documentation file, less the letter in front and a conversion's result.</summary>
        static string DocumentationId(MemberInfo member)
        {
            if (member is Type type) return FullName(type);
            if (member.DeclaringType.IsGenericType && member is MethodBase) member = member.Module.ResolveMethod(member.MetadataToken);
            var id = FullName(member.DeclaringType) + "." + member.Name.Replace('.', '#');
            if (!(member is MethodBase method)) return id;
            if (method.IsGenericMethod) id += "``" + method.GetGenericArguments().Length;
            var parameters = method.GetParameters();
            return parameters.Length == 0 ? id : id + "(" + string.Join(",", parameters.Select(own => TypeId(own.ParameterType))) + ")";
        }

        static string FullName(Type type) => (type.IsNested ? FullName(type.DeclaringType) + "." : type.Namespace == null ? "" : type.Namespace + ".") + type.Name;

        static string TypeId(Type type)
        {
            if (type.HasElementType) return TypeId(type.GetElementType()) + (type.IsByRef ? "@" : type.IsPointer ? "*" : "[]");
            if (type.IsGenericParameter) return (type.DeclaringMethod == null ? "`" : "``") + type.GenericParameterPosition;
            if (!type.IsGenericType) return FullName(type);
            return FullName(type).Split('`')[0] + "{" + string.Join(",", type.GetGenericArguments().Select(TypeId)) + "}";
        }
    }
}
