// From the text that Python packed to a show that the player can open.

/** Undoes the base64, gzip and JSON of core/player/packing.py. */
export function load(packed) {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}
