// Times from the next real event of a type to just after the first paint at which `isDone()` holds.
window.startStopwatch = (type, isDone) => {
  window.stopwatch = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`not within a minute: ${isDone}`)), 60_000);
    const watch = (event) => {
      const check = () => {
        if (!isDone()) return requestAnimationFrame(check);
        // The first task after this frame's paint, before any that the page itself has left for then.
        return scheduler.postTask(() => resolve(performance.now() - event.timeStamp), { priority: "user-blocking" });
      };
      requestAnimationFrame(check);
    };
    addEventListener(type, watch, { capture: true, once: true });
  });
};

// Counts the screen's refreshes, at 60 a second, from the next click's first paint until its motion ends.
window.countRefreshes = () => {
  window.refreshes = new Promise((resolve) => {
    const times = [];
    const note = (now) => {
      times.push(now);
      if (document.querySelector(".ds-moving")) return requestAnimationFrame(note);
      const due = 1 + Math.round(((now - times[0]) * 60) / 1000);
      return resolve({ shown: times.length, dropped: due - times.length });
    };
    addEventListener("click", () => requestAnimationFrame(note), { once: true });
  });
};
