// Drives the page through Playwright, for the browser tests and the benchmark.

/** Loads the page and waits until its engine answers. */
export async function visit(page, url) {
  await page.goto(url);
  await view(page, "/files");
}

/** The model of a route. */
export const view = (page, route) => page.evaluate((to) => window.debscope.view(to), route);

/** A handle to an array of Files that are read from disk, as a user's are. */
export async function filesFromDisk(page, paths) {
  const input = await page.evaluateHandle(() => {
    const element = document.createElement("input");
    element.type = "file";
    element.multiple = true;
    return element;
  });
  await input.setInputFiles(paths);
  return input.evaluateHandle((element) => Array.from(element.files));
}

/** Opens a handle's Files, and resolves when they are searchable. */
export async function openFiles(files) {
  await files.evaluate((list) => window.debscope.open(list));
}
