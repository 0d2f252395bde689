// A Streamlit component that hands its work to a module of the app's script. Python fills in these two.
const SCRIPT = "$script";
const MODULE = "$module";

const RETRY_MS = 500;

/** A browser remembers that an import has failed, so each new attempt needs an address of its own. */
async function fetchScript() {
  for (let attempt = 0; ; attempt++) {
    try {
      return await import(new URL(attempt ? `${SCRIPT}?attempt=${attempt}` : SCRIPT, location.href));
    } catch (failure) {
      if (!(failure instanceof TypeError)) throw failure; // it has come, and is faulty
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS * Math.min(attempt + 1, 6)));
    }
  }
}

// One promise for all components and calls: they share the modules' state, and their data must stay in order.
window.dendrostepScripts ??= {};
window.dendrostepScripts[SCRIPT] ??= fetchScript();

export default (component) => {
  const mounted = window.dendrostepScripts[SCRIPT].then(({ use }) => use(MODULE).mount(component));
  return () => mounted.then((unmount) => unmount?.());
};
