// What JupyterLab expects of a built extension, so that ours can be plain modules with no build step.
// Nothing lies in a folder called "static": JupyterLab would tell browsers to keep that for ever.
{
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);

  /** @type {Record<string, Record<string, {get: () => Promise<() => unknown>}>>} */
  let shared;

  /** @param {string} name One of JupyterLab's own packages. */
  const load = async (name) => (await Object.values(shared[name])[0].get())();

  const containers = (/** @type {any} */ (window)._JUPYTERLAB ??= {});
  containers.fangtyven = {
    /** @param {typeof shared} scope */
    init(scope) {
      shared = scope;
    },
    async get() {
      const files = ["scripts/plugin.js", ...("ftSite" in document.body.dataset ? ["scripts/site/plugin.js"] : [])];
      const plugins = files.map(async (file) => (await import(new URL(file, src).href)).plugin(load));
      const module = { __esModule: true, default: await Promise.all(plugins) };
      return () => module;
    },
  };
}
