// Reports each door that does not name a real level, in its `target` property or as a built-in door.
tilestride.addCheck("Doors lead somewhere", (report) => {
  const names = new Set(project.levels.map((level) => level.name));
  for (const door of project.find("class:door")) {
    const target = door.property("target");
    if (typeof target === "string") {
      if (!names.has(target)) {
        report(`There is no level "${target}"`, door);
      }
    } else if (!target && !door.field("door", "level")) {
      report("The door names no level", door);
    }
  }
});
