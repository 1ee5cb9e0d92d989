// A dependency of Sample.cs.
namespace Parts
{
    public struct Size { public double Width, Height; }
}
