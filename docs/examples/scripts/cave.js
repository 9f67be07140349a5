// Adds a layer of rock to the current level, with a cave in it.
tilestride.addCommand("Generate Cave", () => {
  const level = project.currentLevel;
  const rock = project.tilesheets[0]?.tile(Number(args[0] ?? 0));
  if (!level || !rock) {
    throw new Error("A cave needs a level and a tilesheet.");
  }
  const { width, height } = level;

  /** @type {(isRock: (x: number, y: number) => boolean) => boolean[][]} */
  const grid = (isRock) =>
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) =>
      x === 0 || y === 0 || x === width - 1 || y === height - 1 || isRock(x, y)));

  // Noise, which clumps as each cell takes after most of those around it.
  let cells = grid(() => Math.random() < 0.44);
  for (let round = 0; round < 4; ++round) {
    const before = cells;
    cells = grid((x, y) =>
      before.slice(y - 1, y + 2).flatMap((row) => row.slice(x - 1, x + 2)).filter(Boolean).length > 4);
  }

  const layer = level.addLayer("Cave", "tiles");
  cells.forEach((row, y) => row.forEach((isRock, x) => layer.setCell(x, y, isRock ? rock : null)));
});
