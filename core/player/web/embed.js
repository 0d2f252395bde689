// The player inside a Streamlit page.
//
// Its message to Python is the address itself. A cut, a tie or a method shows at once and is written there, so each
// message holds the whole state, and an answer counts only if it was made for the address that stands now.

import {
  addressOf,
  announceAddress,
  frameInAddress,
  painted,
  pushAddress,
  withChanges,
  writeFrame,
} from "./address.js";
import { watchConnection } from "./connection.js";
import { html } from "./dom.js";
import { load } from "./loading.js";
import { mounting } from "./mounting.js";
import { heldLesson, holdLessons } from "./other-methods.js";
import { Player } from "./player.js";
import { arrivals, wholeLesson } from "./whole-lesson.js";

const ADDRESS_PAUSE_MS = 150; // browsers refuse more frequent changes of the address
const SETTLE_MS = 200; // several quick changes of the cut become one
const GLANCE_MS = 50;
const lastSeen = new Map(); // by page: the run, its frame and the view, for a return from another page

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const isSameCut = (one, other) => JSON.stringify(one) === JSON.stringify(other);

class Host {
  turn = 0; // counts answers and the user's changes: whatever was begun for an earlier one is dropped
  wishes = {}; // the user's `method`, `cutting` and `pick` since the last answer
  base; // the query at the last answer, which the wishes change
  written; // the address that the wishes made last
  showing; // the address that the panels agree with
  packed; // the lesson that the panels show, unless the user has cut it since

  constructor(parent) {
    this.root = parent.appendChild(html("div"));
    this.page = location.pathname;
    this.player = new Player(this.root, {
      onFrame: () => this.onFrame(),
      onMethod: (method) => this.switchMethod(method),
      packedFor: heldLesson,
      tell: (event) => this.tell(event),
      view: lastSeen.get(this.page)?.view,
    });
    this.onPop = ({ isTrusted }) => isTrusted && this.followHistory();
    addEventListener("popstate", this.onPop);
    this.onWhole = () => wholeLesson(this.component.data.awaited) && this.takeAnswer();
    arrivals.addEventListener("lesson", this.onWhole);
    this.stopWatching = watchConnection((isLost) => this.root.classList.toggle("ds-alone", isLost));
    // Streamlit's own links take the frame out of the address, and give no sign of it.
    this.restoring = setInterval(() => this.writing || this.writeFrame(), 2 * ADDRESS_PAUSE_MS);
  }

  update(component) {
    this.component = component;
    return this.takeAnswer();
  }

  async takeAnswer() {
    const { player } = this;
    const { address, methods, awaited } = this.component.data;
    const packed = wholeLesson(awaited) ?? this.component.data.packed;
    if (this.settling || (player.show && addressOf(address) !== addressOf())) return;
    const turn = ++this.turn;
    const { method: wanted } = this.wishes;
    const show = packed === this.packed ? player.show : await load(packed);
    while (this.isAnticipated(show) && player.isInHand && turn === this.turn) await pause(GLANCE_MS);
    if (turn !== this.turn) return;

    const index = this.indexIn(show);
    // An opening has only the first frame to show.
    if (show.isOpening && show !== player.show && (index > 0 || (wanted && player.index > 0))) return;
    const isAsking = player.show?.isOpening ? player.presenting.isAsking : player.asking;
    this.wishes = {};
    this.base = location.search;
    this.packed = packed;
    this.showing = addressOf(address);
    this.hasTravelled = false;
    this.root.ariaBusy = null;
    player.header.methods.offer(methods);
    if (show === player.show) {
      player.header.show(show);
      if (index !== player.index) player.go(index);
    } else if (wanted && show.run !== player.show.run) await player.switchTo(show);
    else await player.open(show, index, isAsking && show.run === player.show.run);
    await painted();
    if (turn === this.turn) holdLessons(methods);
  }

  /** Whether the panels have this run and its cut already, so that the answer can wait for the user's hand. */
  isAnticipated(show) {
    const { run, cutting } = this.player.show ?? {};
    return show.run === run && (this.wishes.cutting || (this.packed && isSameCut(show.cutting, cutting)));
  }

  /** The same run stays where it is, unless the address was reached by Back or by a link to a frame. */
  indexIn(show) {
    const before = lastSeen.get(this.page);
    const kept = before?.run === show.run ? before.index : 0;
    const index = this.showing === addressOf() ? kept : (frameInAddress() ?? (this.hasTravelled ? 0 : kept));
    return Math.min(index, show.positions.length - 1);
  }

  followHistory() {
    if (location.pathname !== this.page || !this.player.show) return;
    this.turn++;
    this.settling = clearTimeout(this.settling);
    this.wishes = {};
    this.hasTravelled = true;
    if (this.showing === addressOf()) this.player.go(frameInAddress() ?? 0);
    else this.showing = undefined;
    this.takeAnswer();
  }

  async tell(event) {
    if (event.cutting || event.pick) this.wish(event);
    if (event.cutting) {
      this.packed = undefined; // the panels no longer show just what Python sent
      return;
    }
    if (this.settling) this.send();
    await this.visiting; // an event must go with the new address
    if (!event.pick) this.component.setTriggerValue("event", event);
  }

  /** No answer is taken until the wish has been sent, so none can undo it. */
  wish(changes) {
    this.turn++;
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.send(), SETTLE_MS);
    Object.assign(this.wishes, changes);
  }

  async switchMethod(method) {
    const { player } = this;
    const { cutting } = this.wishes;
    this.wish({ method, pick: undefined });
    const { turn } = this;
    const packed = heldLesson(method);
    const show = packed && (await player.rehearsal.load(packed));
    if (turn !== this.turn) return;
    // Without a tree, another k is another run, which only Python can make.
    const isAtHand = show && (!cutting || show.lessons[0].dendrogram);
    this.writeFrame();
    this.root.ariaBusy = isAtHand ? null : "true";
    if (isAtHand) {
      const otherCut = cutting ?? (!isSameCut(method.cutting, show.cutting) && method.cutting);
      this.packed = otherCut ? undefined : packed;
      this.showing = undefined;
      player.switchTo(show, otherCut);
    } else player.header.methods.show(method);
    await painted(); // the player's own change comes first
    if (turn === this.turn) this.send(isAtHand);
  }

  /** Writes the wishes into the address. `isShown` says that the panels have anticipated the answer. */
  send(isShown = this.showing === addressOf() && !this.root.ariaBusy) {
    this.settling = clearTimeout(this.settling);
    if (location.pathname !== this.page) return;
    if (addressOf() !== this.written && addressOf() !== addressOf(this.base)) this.rebase();
    const { method, cutting, pick } = this.wishes;
    const changes = { ...method?.changes, ...(cutting && { k: null, cut: null, ...cutting }), ...(pick && { pick }) };
    pushAddress(withChanges(this.base, changes));
    this.written = addressOf();
    const isAnswered = this.written === addressOf(this.component.data.address);
    if (isShown) this.showing = this.written;
    this.writeFrame();
    announceAddress(); // at once, or Python could write over it first
    this.visiting = painted(); // by then Streamlit has taken it in
    if (isAnswered) this.takeAnswer(); // the last answer is right again, so Streamlit may bring no other
  }

  /** Python has changed the address meanwhile. The wishes go on top of that, unless it names other data. */
  rebase() {
    const before = new URLSearchParams(this.base);
    const now = new URLSearchParams(location.search);
    if (this.component.data.naming.some((name) => before.get(name) !== now.get(name))) this.wishes = {};
    this.base = location.search;
  }

  onFrame() {
    const { show, index, isAtEnd, view } = this.player;
    lastSeen.set(this.page, { run: show.run, index: isAtEnd ? Infinity : index, view });
    const wait = Math.max(20, (this.frameTime ?? 0) + ADDRESS_PAUSE_MS - performance.now());
    this.writing ??= setTimeout(() => {
      this.writing = undefined;
      this.frameTime = performance.now();
      this.writeFrame();
    }, wait);
  }

  /** Never into the address of another lesson, which is on its way. */
  writeFrame() {
    if (location.pathname === this.page && this.showing === addressOf()) writeFrame(this.player.index);
  }

  destroy() {
    this.turn++;
    this.showing = undefined;
    clearTimeout(this.settling);
    clearInterval(this.restoring);
    this.stopWatching();
    removeEventListener("popstate", this.onPop);
    arrivals.removeEventListener("lesson", this.onWhole);
    this.player.destroy();
    this.root.remove();
  }
}

export const mount = mounting(Host);
