// Serves a class's static methods over mathspec's process protocol.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;

namespace Mathspec
{
    /// <summary>Announces a static method as an operation.</summary>
    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public sealed class doneAttribute : Attribute
    {
        public readonly string Id;
        public doneAttribute(string id) { Id = id; }
    }

    /// <summary>Leaves an operation unannounced, so that it is reported as unsupported.</summary>
    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public sealed class todoAttribute : Attribute
    {
        public todoAttribute(string id) { }
    }

    /// <summary>Throw it to decline a call that the library does not support. Its message says why.</summary>
    public sealed class Unsupported : Exception
    {
        public Unsupported(string why) : base(why) { }
    }

    public static class Harness
    {
        static readonly Dictionary<string, MethodInfo> operations = new Dictionary<string, MethodInfo>();

        /// <summary>Answers calls until the input ends. Assemblies are also looked for in <paramref name="folders"/>.</summary>
        public static void Serve(Type port, string name, string[] folders = null, string precision = null)
        {
            var channel = new Channel();
            AppDomain.CurrentDomain.AssemblyResolve += (sender, wanted) => (folders ?? new string[0])
                .Select(folder => Path.Combine(folder, new AssemblyName(wanted.Name).Name + ".dll"))
                .Where(File.Exists).Select(Assembly.LoadFrom).FirstOrDefault();
            foreach (var method in port.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic))
                foreach (var done in method.GetCustomAttributes<doneAttribute>()) operations[done.Id] = method;
            var greeting = new Dictionary<string, object> { ["mathspec"] = 1, ["name"] = name, ["binary"] = true, ["ops"] = operations.Keys };
            if (precision != null) greeting["precision"] = precision;
            channel.WriteLine(Json.Write(greeting));
            for (string line; (line = channel.ReadLine()) != null;)
            {
                try { Reply(channel, (Dictionary<string, object>)Json.Parse(line)); }
                catch (Exception error) when (!(error is IOException)) { channel.WriteLine(Json.Write(new { error = error.Message })); }
            }
        }

        static void Reply(Channel channel, Dictionary<string, object> request)
        {
            var op = (string)request["op"];
            if (!request.TryGetValue("forms", out var forms))
            {
                channel.WriteLine(Answer(op, Filled(request["args"], null), null));
                return;
            }
            var doubles = channel.ReadDoubles(request);
            var at = Convert.ToInt32(request["count"]);
            Func<double> next = () => doubles[at++];
            channel.WriteBatch(at, (call, numbers) => Answer(op, Filled(((List<object>)forms)[(int)doubles[call]], next), numbers));
        }

        /// <summary>A fresh value of a form, whose numbers and booleans come from <paramref name="next"/>, if there is one.</summary>
        static object Filled(object form, Func<double> next)
        {
            if (form is double) return next == null ? form : next();
            if (form is bool) return next == null ? form : next() != 0;
            if (form is List<object> items) return items.ConvertAll(item => Filled(item, next));
            if (form is Dictionary<string, object> fields) return fields.ToDictionary(field => field.Key, field => Filled(field.Value, next));
            var word = (string)form;
            return word == "nan" ? double.NaN : word == "inf" ? double.PositiveInfinity : word == "-inf" ? double.NegativeInfinity : form;
        }

        static string Answer(string op, object arguments, List<double> numbers)
        {
            var before = numbers?.Count ?? 0;
            try
            {
                if (!operations.TryGetValue(op, out var method)) throw new KeyNotFoundException("unknown operation " + op);
                var given = (List<object>)arguments;
                var parameters = method.GetParameters();
                var typed = new object[Math.Max(parameters.Length, given.Count)];
                for (var place = 0; place < Math.Min(parameters.Length, given.Count); place++) typed[place] = As(parameters[place].ParameterType, given[place]);
                return "{\"result\":" + Json.Write(method.Invoke(null, typed), numbers) + "}";
            }
            catch (Exception error)
            {
                numbers?.RemoveRange(before, numbers.Count - before);
                // Only what the operation itself throws can be one of the spec's errors.
                var thrown = (error as TargetInvocationException)?.InnerException;
                if (thrown is Unsupported) return Json.Write(new { unsupported = thrown.Message });
                return Json.Write(new
                {
                    error = thrown is ArgumentOutOfRangeException || thrown is IndexOutOfRangeException ? "out_of_range"
                        : thrown is ArgumentException ? "invalid_argument"
                        : thrown is InvalidOperationException ? "runtime_error"
                        : (thrown ?? error).GetType().Name + ": " + (thrown ?? error).Message,
                });
            }
        }

        /// <summary>An array fills an array, a list, or a struct's public fields in order. A record fills fields by name.</summary>
        static object As(Type type, object value)
        {
            if (value == null || type.IsInstanceOfType(value)) return value;
            type = Nullable.GetUnderlyingType(type) ?? type;
            if (type.IsEnum) return Enum.Parse(type, (string)value, true);
            if (value is IConvertible) return Convert.ChangeType(value, type, System.Globalization.CultureInfo.InvariantCulture);
            var items = value as List<object>;
            if (items != null && (type.IsArray || (type.IsGenericType && !type.IsValueType)))
            {
                var itemType = type.IsArray ? type.GetElementType() : type.GetGenericArguments()[0];
                var array = Array.CreateInstance(itemType, items.Count);
                for (var place = 0; place < items.Count; place++) array.SetValue(As(itemType, items[place]), place);
                return type.IsInstanceOfType(array) ? array : Activator.CreateInstance(type, new object[] { array });
            }
            var made = Activator.CreateInstance(type);
            var fields = Json.FieldsOf(type);
            if (items != null && items.Count != fields.Length)
                throw new FormatException(items.Count + " values do not fit the " + fields.Length + " public fields of a " + type.Name);
            for (var place = 0; place < fields.Length; place++)
            {
                var part = items?[place];
                if (items == null) ((Dictionary<string, object>)value).TryGetValue(fields[place].Name, out part);
                fields[place].SetValue(made, As(fields[place].FieldType, part));
            }
            return made;
        }
    }
}
