// Loads a library's assemblies, and names their types as users write them.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;

namespace Mathspec
{
    static class Assemblies
    {
        public static readonly List<Type> Types = new List<Type>();
        public static readonly HashSet<string> Files = new HashSet<string>();
        static readonly HashSet<Assembly> own = new HashSet<Assembly>();
        static readonly Dictionary<Type, string> qualified = new Dictionary<Type, string>();
        public static readonly HashSet<string> Warnings = new HashSet<string>();
        static string[] folders;

        static readonly Dictionary<Type, string> Keywords = new Dictionary<Type, string>
        {
            [typeof(float)] = "float", [typeof(double)] = "double", [typeof(bool)] = "bool", [typeof(int)] = "int",
            [typeof(uint)] = "uint", [typeof(long)] = "long", [typeof(ulong)] = "ulong", [typeof(short)] = "short",
            [typeof(ushort)] = "ushort", [typeof(byte)] = "byte", [typeof(sbyte)] = "sbyte", [typeof(char)] = "char",
            [typeof(decimal)] = "decimal", [typeof(string)] = "string", [typeof(object)] = "object", [typeof(void)] = "void",
        };

#if NET
        // In a context of its own, an assembly is not mistaken for the runtime's of the same name.
        static readonly System.Runtime.Loader.AssemblyLoadContext context = new System.Runtime.Loader.AssemblyLoadContext("library");
        static Assembly LoadFile(string path) => context.LoadFromAssemblyPath(path);
        static IEnumerable<Type> Forwarded(Assembly assembly) => Loadable(assembly.GetForwardedTypes);
#else
        static Assembly LoadFile(string path) => Assembly.LoadFrom(path);

        static IEnumerable<Type> Forwarded(Assembly assembly) => assembly.GetReferencedAssemblies()
            .SelectMany(name => Loadable(() => Assembly.Load(name).GetTypes()))
            .Where(type => type.IsPublic && assembly.GetType(type.FullName) == type);
#endif

        public static void Load(string[] targets, string[] include)
        {
            folders = targets.Where(Path.IsPathRooted).Select(Path.GetDirectoryName).Concat(include).ToArray();
            AppDomain.CurrentDomain.AssemblyResolve += (sender, wanted) => FindDependency(new AssemblyName(wanted.Name).Name);
            foreach (var assembly in targets.Select(Open))
            {
                var declared = Loadable(assembly.GetTypes).Where(IsVisible).ToList();
                var types = declared.Concat(Forwarded(assembly).Where(IsVisible)).ToList();
                own.UnionWith(declared.Select(type => type.Assembly));
                Types.AddRange(types.Select(ForFloats).Where(type => type != null).Except(Types).ToList());
            }
            Files.UnionWith(Types.Select(type => type.Assembly).Distinct().Select(assembly => assembly.Location));
            var shared = SharedNamespace();
            foreach (var type in Types.GroupBy(Name).Where(group => group.Count() > 1).SelectMany(group => group).ToList())
                qualified[type] = ((type.Namespace + ".").Substring(shared.Length) + Name(type)).TrimStart('.');
        }

        static Assembly Open(string target)
        {
            if (!Path.IsPathRooted(target)) return Assembly.Load(target);
            AssemblyName name;
            try { name = AssemblyName.GetAssemblyName(target); }
            catch (BadImageFormatException)
            {
                throw new NotSupportedException("is no .NET assembly. For a native library, name its C or C++ header too");
            }
            try { return LoadFile(target); }
            catch (BadImageFormatException) when (name.Name.StartsWith("System.", StringComparison.Ordinal))
            {
                return Assembly.Load(name.Name); // A reference assembly stands for the runtime's own.
            }
        }

        static Assembly FindDependency(string name)
        {
            var places = folders.SelectMany(folder => new[] { ".dll", ".exe" }.Select(end => Path.Combine(folder, name + end))).ToList();
            Files.UnionWith(places); // Also those that are missing, so that their arrival is noticed.
            return places.Where(File.Exists).Select(LoadFile).FirstOrDefault();
        }

        static IEnumerable<Type> Loadable(Func<Type[]> all)
        {
            var types = Type.EmptyTypes;
            try { UnlessMissing(() => types = all()); }
            catch (ReflectionTypeLoadException error)
            {
                foreach (var cause in error.LoaderExceptions.Take(1)) Warn(cause);
                types = error.Types;
            }
            return types.Where(type => type != null);
        }

        /// <summary>False, with a warning, if it needs something that cannot be loaded.</summary>
        public static bool UnlessMissing(Action read)
        {
            try { read(); }
            catch (Exception error) when (error is IOException || error is TypeLoadException || error is BadImageFormatException)
            {
                Warn(error);
                return false;
            }
            return true;
        }

        static void Warn(Exception error)
        {
            var missing = System.Text.RegularExpressions.Regex.Match(error.Message, "file(?: or assembly)? '([^,']+)");
            if (Warnings.Count < 5)
                Warnings.Add(missing.Success
                    ? "what needs " + missing.Groups[1] + ".dll is left out. Put that beside it, or name its folder with --include"
                    : "a part cannot be loaded: " + error.Message);
        }

        static bool IsVisible(Type type) => type.IsVisible && !type.IsInterface && !type.IsSpecialName && type.BaseType != typeof(MulticastDelegate);

        /// <summary>A generic type is read as the one of floats.</summary>
        static Type ForFloats(Type type)
        {
            if (!type.IsGenericTypeDefinition) return type;
            try { return type.MakeGenericType(type.GetGenericArguments().Select(_ => typeof(float)).ToArray()); }
            catch (Exception error) when (error is ArgumentException || error is TypeLoadException) { return null; }
        }

        static string SharedNamespace()
        {
            var shared = Types.Select(type => type.Namespace + ".").FirstOrDefault() ?? "";
            while (shared != "" && !Types.All(type => (type.Namespace + ".").StartsWith(shared, StringComparison.Ordinal)))
                shared = shared.Substring(0, shared.TrimEnd('.').LastIndexOf('.') + 1);
            return shared;
        }

        /// <summary>Whether it may be plain numbers. Most of the runtime's own types, such as IntPtr and DateTime, only look so.</summary>
        public static bool MayBeNumbers(Type type) =>
            own.Contains(type.Assembly) || IsTuple(type) || !(type.Namespace + ".").StartsWith("System.", StringComparison.Ordinal)
            || type.Namespace == "System.Numerics" || type.Namespace == "System.Drawing";

        public static bool IsTuple(Type type) => type.Namespace == "System" && type.Name.Contains("Tuple`");

        public static string Name(Type type)
        {
            if (Keywords.TryGetValue(type, out var name) || qualified.TryGetValue(type, out name)) return name;
            if (type.IsArray) return Name(type.GetElementType()) + "[" + new string(',', type.GetArrayRank() - 1) + "]";
            if (type.HasElementType) return Name(type.GetElementType()) + (type.IsPointer ? "*" : "");
            if (type.IsGenericParameter) return type.Name;
            var arguments = string.Join(", ", type.GetGenericArguments().Select(Name));
            if (Nullable.GetUnderlyingType(type) != null) return arguments + "?";
            if (IsTuple(type) && type.IsValueType) return "(" + arguments + ")";
            name = (type.IsNested ? Name(type.DeclaringType) + "." : "") + type.Name.Split('`')[0];
            return type.Name.Contains("`") ? name + "<" + arguments + ">" : name;
        }

        /// <summary>Attributes are known by name, as a library may declare its own copies of the compiler's.</summary>
        public static CustomAttributeData Named(this IEnumerable<CustomAttributeData> attributes, string name) =>
            attributes.FirstOrDefault(attribute => attribute.AttributeType.Name == name + "Attribute");
    }
}
