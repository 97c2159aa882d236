import { Refusal } from "../../core/base/refusal.ts";
import type { Material } from "../../core/learning/material.ts";
import {
  type Player,
  type Records,
  ROOM_VERSION,
  type Room,
  type Task,
  type TaskHead,
  type Work,
} from "../../core/room/room.ts";
import { MOST_PLAYER_IDS } from "../../core/room/roster.ts";
import { openVersion1, type PlayerVersion1, type RoomVersion1 } from "../../core/room/version-1.ts";
import { randomNumbers } from "../crypto.ts";
import { safeAlarmAfter } from "../objects.ts";

/*
 * A room in its object's SQLite: a row for itself, for each pupil, for each task, and for each pupil's work in each task.
 * There is no index, since each would count as another row written. What is kept in memory changes only after a write has worked.
 */

const TABLES = {
  room: "json TEXT NOT NULL",
  players: "json TEXT NOT NULL",
  tasks: "json TEXT NOT NULL, material TEXT NOT NULL",
  works: "json TEXT NOT NULL, state TEXT NOT NULL",
};

type Table = keyof typeof TABLES;

/** Enough for a lesson's tasks, and for what Learn looks back on. */
const MOST_MATERIALS_KEPT = 8;

function workId(taskId: number, playerId: number): number {
  return taskId * MOST_PLAYER_IDS + playerId;
}

export class RoomStorage {
  private records?: Records;
  private readonly materials = new Map<number, Material>();

  constructor(private readonly storage: DurableObjectStorage) {}

  read(): Records | undefined {
    this.records ??= this.load();
    return this.records;
  }

  /** The alarm comes before the write that needs it: if that fails, there is still no room that would never be erased. */
  keepUntil({ expires }: Room): Promise<void> {
    return this.storage.setAlarm(safeAlarmAfter(expires));
  }

  /** The tables are made only here, so that asking for a wrong code stores nothing. */
  create(room: Room, task: Task): void {
    this.change(() => {
      for (const [table, columns] of Object.entries(TABLES)) {
        this.storage.sql.exec(`CREATE TABLE IF NOT EXISTS ${table} (id INTEGER PRIMARY KEY, ${columns})`);
      }
      this.saveRoom(room);
      this.saveTask(task);
    });
  }

  /** All of these writes are stored, or none. */
  change(write: () => void): Records {
    try {
      this.storage.transactionSync(write);
    } finally {
      this.records = undefined;
    }
    return this.read() as Records;
  }

  // Each of these four is called within `change`.

  saveRoom(room: Room): void {
    this.write("room", 1, room);
  }

  savePlayer(player: Player): void {
    this.write("players", player.id, player);
  }

  saveTask({ material, ...head }: Task): void {
    this.write("tasks", head.id, head, material);
    this.materials.delete(head.id);
  }

  delete(kind: "task" | "player", id: number): void {
    const { sql } = this.storage;
    sql.exec(`DELETE FROM ${kind}s WHERE id = ?`, id);
    sql.exec(`DELETE FROM works WHERE id ${kind === "task" ? "/" : "%"} ${MOST_PLAYER_IDS} = ?`, id);
  }

  saveWork(taskId: number, playerId: number, { grade, state }: Work): void {
    this.write("works", workId(taskId, playerId), grade, state);
  }

  /** Takes the alarm with it. */
  async erase(): Promise<void> {
    this.records = undefined;
    this.materials.clear();
    await this.storage.deleteAll();
  }

  private load(): Records | undefined {
    const tables = this.storage.sql.exec("SELECT name FROM sqlite_master WHERE name = 'room'").toArray();
    const [room] = tables.length > 0 ? this.rowsIn<Room>("room") : [];
    if (!room) return undefined;
    if (room.version > ROOM_VERSION) throw new Refusal({ reason: "room_too_new" });
    if (room.version === 1) return this.migrate(room as RoomVersion1);
    const tasks = this.rowsIn<TaskHead>("tasks");
    return {
      room,
      tasks,
      players: this.rowsIn<Player>("players"),
      material: (id) => this.material(id),
      work: (taskId, playerId) => {
        const [row] = this.storage.sql
          .exec<{ json: string; state: string }>("SELECT json, state FROM works WHERE id = ?", workId(taskId, playerId))
          .toArray();
        return row && { grade: JSON.parse(row.json), state: JSON.parse(row.state) };
      },
      grades: (playerId) =>
        this.grades(playerId === undefined ? undefined : tasks.map(({ id }) => workId(id, playerId))),
    };
  }

  private migrate(old: RoomVersion1): Records {
    const { room, task, pupils } = openVersion1(old, this.rowsIn<PlayerVersion1>("players"), randomNumbers);
    return this.change(() => {
      this.create(room, task);
      for (const { player, work } of pupils) {
        this.savePlayer(player);
        this.saveWork(task.id, player.id, work);
      }
    });
  }

  private material(id: number): Material {
    const material =
      this.materials.get(id) ??
      JSON.parse(
        this.storage.sql.exec<{ material: string }>("SELECT material FROM tasks WHERE id = ?", id).one().material,
      );
    this.materials.delete(id);
    if (this.materials.size === MOST_MATERIALS_KEPT)
      this.materials.delete(this.materials.keys().next().value as number);
    this.materials.set(id, material);
    return material;
  }

  private grades(ids?: number[]): ReturnType<Records["grades"]> {
    const row = `'[' || (id / ${MOST_PLAYER_IDS}) || ',' || (id % ${MOST_PLAYER_IDS}) || ',' || json || ']'`;
    return this.parsed(row, ids ? `works WHERE id IN (${ids})` : "works");
  }

  private rowsIn<Row>(table: Table): Row[] {
    return this.parsed("json", `(SELECT json FROM ${table} ORDER BY id)`);
  }

  /** As one text, which is several times quicker than row by row. */
  private parsed<Row>(column: string, source: string): Row[] {
    const { text } = this.storage.sql
      .exec<{ text: string | null }>(`SELECT group_concat(${column}) AS text FROM ${source}`)
      .one();
    return JSON.parse(`[${text ?? ""}]`);
  }

  private write(table: Table, id: number, ...columns: unknown[]): void {
    const texts = columns.map((column) => JSON.stringify(column));
    this.storage.sql.exec(`INSERT OR REPLACE INTO ${table} VALUES (?${", ?".repeat(texts.length)})`, id, ...texts);
  }
}
