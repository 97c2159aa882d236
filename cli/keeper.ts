import { spawn } from "node:child_process";
import { killGroup } from "./clean-up.ts";

// Runs wrangler for `hangword serve`, as the leader of a process group. A command that is killed cannot clean up,
// but its channel to this process closes. So whichever of the two dies, the other ends wrangler and its workerds.

process.on("disconnect", () => killGroup(process.pid));
if (!process.connected) killGroup(process.pid);

spawn(process.execPath, process.argv.slice(2), { stdio: "inherit" }).on("exit", () => killGroup(process.pid));
