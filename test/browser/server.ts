import { scratchFolder, serve } from "../support/command.js";

export default async function startServer() {
  const [cwd, removeFolder] = scratchFolder();
  const server = await serve(["--port", "0"], { cwd });
  process.env.HANGWORD_URL = server.url;
  return async () => {
    await server.stop();
    removeFolder();
  };
}
