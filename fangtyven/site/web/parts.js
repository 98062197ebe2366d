// The large parts of the site, which are gzipped by the build and unpacked here.

export const ROOT = new URL("..", import.meta.url);

export async function fetchPart(path, type = "") {
  const response = await fetch(new URL(path, ROOT));
  if (!response.ok) throw new Error(`${response.status} ${path}`);
  const unpacked = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return new Blob([await unpacked.arrayBuffer()], { type });
}

export async function importPart(path) {
  return import(URL.createObjectURL(await fetchPart(path, "text/javascript")));
}
