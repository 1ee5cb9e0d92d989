// The lines and binary batches of mathspec's process protocol, on standard input and output.

using System;
using System.Collections.Generic;
using System.IO;
using System.Text;

namespace Mathspec
{
    public sealed class Channel
    {
        readonly BinaryReader input = new BinaryReader(new BufferedStream(Console.OpenStandardInput(), 1 << 16));
        readonly Stream output = new BufferedStream(Console.OpenStandardOutput(), 1 << 16);

        /// <summary>From now on, what the program prints goes to standard error.</summary>
        public Channel()
        {
            Console.SetOut(Console.Error);
            Console.SetIn(TextReader.Null);
        }

        /// <summary>The next line that is not blank, or null at the end.</summary>
        public string ReadLine()
        {
            var line = new List<byte>();
            for (int next; (next = input.BaseStream.ReadByte()) >= 0 && (next != '\n' || line.Count == 0);)
                if (next > ' ' || line.Count > 0) line.Add((byte)next);
            return line.Count == 0 ? null : Encoding.UTF8.GetString(line.ToArray());
        }

        public void WriteLine(string line, byte[] after = null)
        {
            var bytes = Encoding.UTF8.GetBytes(line + "\n");
            output.Write(bytes, 0, bytes.Length);
            if (after != null) output.Write(after, 0, after.Length);
            output.Flush();
        }

        /// <summary>The doubles that follow a batch's line. They start with the index of each call's form.</summary>
        public double[] ReadDoubles(Dictionary<string, object> request)
        {
            var bytes = input.ReadBytes(Convert.ToInt32(request["bytes"]));
            var doubles = new double[bytes.Length / 8];
            Buffer.BlockCopy(bytes, 0, doubles, 0, 8 * doubles.Length);
            return doubles;
        }

        /// <summary>Answers a batch. <paramref name="answer"/> adds one call's numbers to the list, and gives its form.</summary>
        public void WriteBatch(int count, Func<int, List<double>, string> answer)
        {
            var numbers = new List<double>(new double[count]);
            var forms = new List<string>();
            var places = new Dictionary<string, int>();
            for (var call = 0; call < count; call++)
            {
                var form = answer(call, numbers);
                if (!places.TryGetValue(form, out var place))
                {
                    places[form] = place = forms.Count;
                    forms.Add(form);
                }
                numbers[call] = place;
            }
            var bytes = new byte[8 * numbers.Count];
            Buffer.BlockCopy(numbers.ToArray(), 0, bytes, 0, bytes.Length);
            WriteLine("{\"bytes\": " + bytes.Length + ", \"forms\": [" + string.Join(",", forms) + "]}", bytes);
        }
    }
}
