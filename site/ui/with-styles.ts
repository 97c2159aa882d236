/** Loads a lazy script together with its styles. The build puts this around each `import()`. */
export async function withStyles<Module>(load: () => Promise<Module>, styles: string[] = []): Promise<Module> {
  const [module] = await Promise.all([load(), ...styles.map(loadStyle)]);
  return module;
}

const requests = new Map<string, Promise<unknown>>();

function loadStyle(path: string): Promise<unknown> {
  const request =
    requests.get(path) ??
    new Promise((resolve, reject) => {
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `/${path}` });
      link.onload = resolve;
      link.onerror = (error) => {
        requests.delete(path);
        reject(error);
      };
      document.head.append(link);
    });
  requests.set(path, request);
  return request;
}
