import { execFileSync } from "node:child_process";

/** Those that have ended but were never waited for are left out. */
export function runningProcesses() {
  const table = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,stat=,args="], { encoding: "utf8" });
  return Array.from(table.matchAll(/^ *(\d+) +(\d+) +[^Z\s]\S* +(.*)$/gm), ([, pid, parent, command]) => {
    return { pid: Number(pid), parent: Number(parent), command };
  });
}

export function startedBy(ancestor, all = runningProcesses()) {
  return all.filter(({ parent }) => parent === ancestor).flatMap((child) => [child, ...startedBy(child.pid, all)]);
}
