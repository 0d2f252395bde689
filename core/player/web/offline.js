// The player in an exported page.
import { load } from "./loading.js";
import { Player } from "./player.js";
import { newView } from "./view.js";

/** `methods` are for the menu, each with its lesson as `packed`. `view` is what was on the author's screen. */
export async function openOffline(root, { packed, methods, view }) {
  let wanted;
  let cutting;
  const packedFor = (method) => method.packed ?? packed;
  const onMethod = async (method) => {
    wanted = method;
    const show = await player.rehearsal.load(packedFor(method));
    cutting = player.cutter?.chosen ?? cutting;
    if (wanted === method) await player.switchTo(show, cutting);
  };
  const player = new Player(root, { onMethod, packedFor, view: { ...newView(), ...view } });
  player.header.methods.offer(methods);
  await player.open(await load(packed), Number(new URLSearchParams(location.search).get("frame")));
}
