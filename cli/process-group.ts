/** Windows has no process groups. There a Node process takes its children with it. */
export const HAS_GROUPS = process.platform !== "win32";

/** Ends a process that leads a group, and all that it started. Local KV and rooms are SQLite files, which survive this. */
export function killGroup(leader: number): void {
  try {
    process.kill(HAS_GROUPS ? -leader : leader, "SIGKILL");
  } catch {
    // They have all gone already.
  }
}
