// Where a method is written, from the assembly's portable PDB. Mono has no reader for those.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
#if NET
using System.Reflection.Metadata;
using System.Reflection.Metadata.Ecma335;
using System.Reflection.PortableExecutable;
#endif

namespace Mathspec
{
    static class Symbols
    {
#if NET
        static readonly Dictionary<Assembly, MetadataReaderProvider> opened = new Dictionary<Assembly, MetadataReaderProvider>();

        public static object PlaceOf(MemberInfo member)
        {
            var assembly = member.Module.Assembly;
            if (!opened.TryGetValue(assembly, out var symbols)) opened[assembly] = symbols = Open(assembly.Location);
            if (symbols == null || !(member is MethodBase)) return null;
            var reader = symbols.GetMetadataReader();
            return reader.GetMethodDebugInformation(MetadataTokens.MethodDefinitionHandle(member.MetadataToken)).GetSequencePoints()
                .Where(point => !point.IsHidden)
                .Select(point => new { file = reader.GetString(reader.GetDocument(point.Document).Name), line = point.StartLine })
                .FirstOrDefault();
        }

        static MetadataReaderProvider Open(string path)
        {
            Assemblies.Files.Add(Path.ChangeExtension(path, ".pdb"));
            using (var image = new PEReader(File.OpenRead(path)))
            {
                try { return image.TryOpenAssociatedPortablePdb(path, own => File.Exists(own) ? File.OpenRead(own) : null, out var found, out _) ? found : null; }
                catch (BadImageFormatException) { return null; } // The older Windows format.
            }
        }
#else
        public static object PlaceOf(MemberInfo member) => null;
#endif
    }
}
