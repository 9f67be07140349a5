// Exports each layer of cells as a heading and rows of numbers. An empty cell is -1.
tilestride.addFormat("csv", ".csv", () => {
  /** @type {(layer: Layer) => Layer[]} */
  const withCells = (layer) =>
    layer.type === "tiles" || layer.type === "values" ? [layer] : layer.layers.flatMap(withCells);
  /** @type {(cell: Cell) => number} */
  const number = (cell) => (typeof cell === "number" ? cell : cell?.id ?? -1);
  /** @type {(text: string) => string} */
  const quoted = (text) => `"${text.replace(/"/g, '""')}"`;

  const lines = [];
  for (const level of project.levels) {
    for (const layer of level.layers.flatMap(withCells)) {
      lines.push(`${quoted(level.name)},${quoted(layer.name)}`);
      for (let y = 0; y < level.height; ++y) {
        lines.push(Array.from({ length: level.width }, (_, x) => number(layer.cell(x, y))).join());
      }
    }
  }
  return lines.join("\n") + "\n";
});
