// Given a library as JSON, writes its listing to the file that is named next, or else serves calls as model.py describes.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;

namespace Mathspec
{
    static class Driver
    {
        static readonly Dictionary<Type, List<Function>> functions = new Dictionary<Type, List<Function>>();
        static readonly Dictionary<string, Calls> prepared = new Dictionary<string, Calls>();

        static void Main(string[] arguments)
        {
            var channel = new Channel();
            string failure = null;
            try
            {
                var source = (Dictionary<string, object>)Json.Parse(arguments[0]);
                Assemblies.Load(Items<string>(source["targets"]).ToArray(), Items<string>(source["include"]).ToArray());
                if (arguments.Length > 1) File.WriteAllText(arguments[1], Json.Write(Listing.OfLibrary()));
            }
            catch (Exception error)
            {
                failure = error is NotSupportedException ? error.Message : "cannot be loaded: " + Described(error);
                if (arguments.Length > 1) File.WriteAllText(arguments[1], Json.Write(new { failure }));
            }
            if (arguments.Length == 1)
            {
                channel.WriteLine(Json.Write(new { mathspec = 1, binary = true, ops = new string[0], failure }));
                for (string line; (line = channel.ReadLine()) != null;) Answer(channel, (Dictionary<string, object>)Json.Parse(line));
            }
            Environment.Exit(0); // Even if the library has started a thread.
        }

        static List<T> Items<T>(object list) => ((List<object>)list).Cast<T>().ToList();

        static void Answer(Channel channel, Dictionary<string, object> request)
        {
            var rows = channel.ReadDoubles(request);
            var count = Convert.ToInt32(request["count"]);
            Func<int, List<double>, string> answer = null;
            channel.WriteBatch(count, (call, numbers) =>
            {
                var before = numbers.Count;
                try
                {
                    answer = answer ?? Prepare((string)request["op"]).For(Items<Dictionary<string, object>>(request["slots"]), rows, count);
                    return answer(call, numbers);
                }
                catch (Exception error)
                {
                    numbers.RemoveRange(before, numbers.Count - before);
                    return Json.Write(new { error = Described(error) });
                }
            });
        }

        /// <summary>Only the types that the key mentions are read, so that a large library starts quickly.</summary>
        static Calls Prepare(string key)
        {
            if (prepared.TryGetValue(key, out var calls)) return calls;
            var function = Assemblies.Types.Where(type => key.Contains(Assemblies.Name(type)))
                .SelectMany(type => functions.TryGetValue(type, out var known) ? known : functions[type] = Function.Of(type))
                .FirstOrDefault(own => own.Key == key)?.Examined();
            if (function?.Obstacle != "") throw new ArgumentException(key + " " + (function?.Obstacle ?? "is not in the library"));
            return prepared[key] = new Calls(function);
        }

        static string Described(Exception error)
        {
            while ((error is TargetInvocationException || error is TypeInitializationException) && error.InnerException != null) error = error.InnerException;
            var text = error.GetType().Name + ": " + error.Message;
            return text.Substring(0, Math.Min(200, text.Length));
        }
    }
}
