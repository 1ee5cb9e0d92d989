// JSON as mathspec writes it. A value is null, a bool, a double, a string, a List<object> or a Dictionary<string, object>.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text;

namespace Mathspec
{
    public sealed class Json
    {
        static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;
        static readonly Dictionary<Type, FieldInfo[]> publicFields = new Dictionary<Type, FieldInfo[]>();
        readonly string text;
        int at;

        Json(string text) { this.text = text; }

        public static object Parse(string text)
        {
            var parser = new Json(text + "\0");
            var value = parser.Value();
            parser.Expect('\0');
            return value;
        }

        bool Take(char wanted)
        {
            while (at < text.Length && char.IsWhiteSpace(text[at])) at++;
            if (at == text.Length || text[at] != wanted) return false;
            at++;
            return true;
        }

        void Expect(char wanted)
        {
            if (!Take(wanted)) throw new FormatException("malformed JSON at character " + at);
        }

        object Value()
        {
            if (Take('"')) return RestOfString();
            if (Take('['))
            {
                var items = new List<object>();
                if (Take(']')) return items;
                do items.Add(Value()); while (Take(','));
                Expect(']');
                return items;
            }
            if (Take('{'))
            {
                var fields = new Dictionary<string, object>();
                if (Take('}')) return fields;
                do
                {
                    Expect('"');
                    var name = RestOfString();
                    Expect(':');
                    fields[name] = Value();
                } while (Take(','));
                Expect('}');
                return fields;
            }
            var start = at;
            while (char.IsLetterOrDigit(text[at]) || "+-.".IndexOf(text[at]) >= 0) at++;
            var word = text.Substring(start, at - start);
            if (word == "null") return null;
            if (word == "true" || word == "false") return word == "true";
            // Mono drops the sign of a zero.
            var size = Math.Abs(double.Parse(word, NumberStyles.Float, Invariant));
            return word[0] == '-' ? -size : size;
        }

        string RestOfString()
        {
            var read = new StringBuilder();
            for (char next; (next = text[at++]) != '"'; read.Append(next))
            {
                if (next != '\\') continue;
                next = text[at++];
                if (next == 'u') next = (char)Convert.ToInt32(text.Substring((at += 4) - 4, 4), 16);
                else if ("bfnrt".IndexOf(next) >= 0) next = "\b\f\n\r\t"["bfnrt".IndexOf(next)];
            }
            return read.ToString();
        }

        /// <summary>A struct is an array of its public fields, and a class or an anonymous object a record. With
        /// <paramref name="numbers"/> it gives the value's form: numbers and booleans go there, and leave a sample.</summary>
        public static string Write(object value, List<double> numbers = null)
        {
            if (value == null) return "null";
            if (value is string || value is Enum) return Quoted(value.ToString());
            if (value is IConvertible)
            {
                var number = Convert.ToDouble(value, Invariant);
                numbers?.Add(number);
                if (value is bool) return numbers == null && number != 0 ? "true" : "false";
                return numbers == null ? Number(number) : "0";
            }
            if (value is IDictionary map)
                return Record(map.Keys.Cast<object>().Select(key => Quoted(key.ToString()) + ":" + Write(map[key], numbers)));
            if (value is IEnumerable items) return Array(items.Cast<object>().Select(item => Write(item, numbers)));
            var fields = FieldsOf(value.GetType());
            if (fields.Length > 0)
                return value is ValueType ? Array(fields.Select(field => Write(field.GetValue(value), numbers)))
                    : Record(fields.Select(field => Quoted(field.Name) + ":" + Write(field.GetValue(value), numbers)));
            // The properties of other types, such as Normalized, may have no end.
            if (!value.GetType().Name.StartsWith("<>", StringComparison.Ordinal))
                throw new ArgumentException("a " + value.GetType().Name + " cannot be written as JSON");
            return Record(value.GetType().GetProperties().Select(own => Quoted(own.Name) + ":" + Write(own.GetValue(value), numbers)));
        }

        public static FieldInfo[] FieldsOf(Type type)
        {
            if (!publicFields.TryGetValue(type, out var fields))
                publicFields[type] = fields = type.GetFields(BindingFlags.Public | BindingFlags.Instance).OrderBy(own => own.MetadataToken).ToArray();
            return fields;
        }

        static string Array(IEnumerable<string> items) => "[" + string.Join(",", items) + "]";

        static string Record(IEnumerable<string> fields) => "{" + string.Join(",", fields) + "}";

        static string Number(double number)
        {
            if (double.IsNaN(number)) return "\"nan\"";
            if (double.IsInfinity(number)) return number > 0 ? "\"inf\"" : "\"-inf\"";
            return number == 0 && 1 / number < 0 ? "-0.0" : number.ToString("G17", Invariant);
        }

        static string Quoted(string text)
        {
            var written = new StringBuilder("\"");
            foreach (var letter in text)
            {
                if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') written.AppendFormat("\\u{0:x4}", (int)letter);
                else written.Append(letter);
            }
            return written.Append('"').ToString();
        }
    }
}
