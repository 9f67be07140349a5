// Sets up the globals of a script. Its value is called with the global object and the editor.
(
  /**
   * @param {Record<string, unknown>} globals
   * @param {{
   *   print(line: string): void,
   *   extend(kind: number, name: string, ending: string, run: unknown): void,
   *   report(message: string, where: unknown, severity: string): void,
   * }} editor
   */
  function (globals, editor) {
    /**
     * Qt's engine predates these.
     * @param {object} owner
     * @param {string} name
     * @param {(this: any, ...rest: any[]) => unknown} value
     */
    function supply(owner, name, value) {
      if (!(name in owner)) {
        Object.defineProperty(owner, name, { value, writable: true, configurable: true });
      }
    }

    /** @type {(items: unknown[], depth: number, into: unknown[]) => unknown[]} */
    const flatten = (items, depth, into) => {
      items.forEach((item) =>
        depth > 0 && Array.isArray(item) ? flatten(item, depth - 1, into) : into.push(item));
      return into;
    };
    supply(Array.prototype, "flat", function (depth = 1) {
      return flatten(this, depth, []);
    });
    supply(Array.prototype, "flatMap", function (convert, self) {
      return flatten(this.map(convert, self), 1, []);
    });
    supply(Array.prototype, "at", function (index) {
      return this[index < 0 ? this.length + index : index];
    });
    supply(Object, "fromEntries", (entries) =>
      Array.from(entries).reduce((all, [key, value]) => Object.assign(all, { [key]: value }), {}));

    /** @type {(value: any, depth?: number) => string} */
    const show = (value, depth = 0) => {
      if (value === null || typeof value !== "object" || value instanceof Error) {
        return typeof value === "string" && depth > 0 ? JSON.stringify(value) : String(value);
      }
      if ("objectName" in value) {
        // A part of the project, whose members lead round in circles.
        return `<${value.name || value.className || value.id}>`;
      }
      if (depth > 3) {
        return "…";
      }
      if (Array.isArray(value)) {
        return `[${value.map((item) => show(item, depth + 1)).join(", ")}]`;
      }
      const members = Object.keys(value).map((key) => `${key}: ${show(value[key], depth + 1)}`);
      return `{${members.join(", ")}}`;
    };

    globals.print = (/** @type {unknown[]} */ ...values) =>
      editor.print(values.map((value) => show(value)).join(" "));

    /** @type {typeof tilestride} */
    const extensions = {
      addCommand: (name, run) => editor.extend(0, name, "", run),
      addFormat: (name, ending, write) => editor.extend(1, name, ending, write),
      addCheck: (name, check) => editor.extend(2, name, "", check),
    };
    globals.tilestride = extensions;

    /** @type {Report} */
    const report = (message, where, severity = "error") => editor.report(message, where, severity);
    /** @type {(run: (...rest: unknown[]) => unknown, ...rest: unknown[]) => () => unknown} */
    const bind = (run, ...rest) => () => run(...rest);
    return { show, report, bind };
  }
);
