export type Bytes = Uint8Array<ArrayBuffer>;

export function fromBase64(text: string): Bytes {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export function toBase64(bytes: Bytes): string {
  const mostArguments = 1 << 14;
  let binary = "";
  for (let i = 0; i < bytes.length; i += mostArguments) {
    binary += String.fromCharCode(...bytes.subarray(i, i + mostArguments));
  }
  return btoa(binary);
}

/** Compresses or decompresses, and fails as soon as the result passes a number of bytes. */
export async function transform(
  bytes: Bytes,
  through: CompressionStream | DecompressionStream,
  limit = Number.POSITIVE_INFINITY,
): Promise<Bytes> {
  const reader = new Blob([bytes]).stream().pipeThrough(through).getReader();
  const chunks: Bytes[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > limit) {
      await reader.cancel();
      throw new RangeError(`it holds more than the limit of ${limit >> 20} MiB`);
    }
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
