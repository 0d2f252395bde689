// From the text that Python packed to a show that the player can open.

/**
 * Undoes the base64, gzip and JSON of core/player/packing.py. Not through a Response, whose every stage waits its
 * turn behind Streamlit's drawing of the rest of the page.
 */
export async function load(packed) {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  const source = new ReadableStream({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
  const reader = source.pipeThrough(new DecompressionStream("gzip")).pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) text += piece.value;
  return JSON.parse(text);
}
