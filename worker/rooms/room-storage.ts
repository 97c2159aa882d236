import { Refusal } from "../../core/base/refusal.ts";
import { type Player, ROOM_VERSION, type Room } from "../../core/room/room.ts";

import { safeAlarmAfter } from "../objects.ts";

export interface StoredRoom {
  room: Room;
  /** In the order of their ids. */
  players: Player[];
}

/**
 * A room in its object's SQLite: one row for itself, and one for each pupil. It is read once and then kept in memory,
 * which changes only after a write has worked. There is no index, since each would count as another row written.
 */
export class RoomStorage {
  private contents?: StoredRoom;

  constructor(private readonly storage: DurableObjectStorage) {}

  read(): StoredRoom | undefined {
    this.contents ??= this.load();
    return this.contents;
  }

  /** The tables are made only here, so that asking for a wrong code stores nothing. */
  async create(room: Room): Promise<void> {
    // The alarm comes first: if the rest fails, there is still no room that would never be erased.
    await this.storage.setAlarm(safeAlarmAfter(room.expires));
    this.storage.transactionSync(() => {
      for (const table of ["room", "players"]) {
        this.storage.sql.exec(`CREATE TABLE ${table} (id INTEGER PRIMARY KEY, json TEXT NOT NULL)`);
      }
      this.write("room", 1, room);
    });
  }

  saveRoom(room: Room): void {
    this.write("room", 1, room);
    if (this.contents) this.contents.room = room;
  }

  savePlayer(player: Player): void {
    this.write("players", player.id, player);
    if (this.contents) this.contents.players[player.id - 1] = player;
  }

  /** Takes the alarm with it. */
  async erase(): Promise<void> {
    this.contents = undefined;
    await this.storage.deleteAll();
  }

  private load(): StoredRoom | undefined {
    const tables = this.storage.sql.exec("SELECT name FROM sqlite_master WHERE name = 'room'").toArray();
    const [room] = tables.length > 0 ? this.rowsIn<Room>("room") : [];
    if (!room) return undefined;
    if (room.version > ROOM_VERSION) throw new Refusal({ reason: "room_too_new" });
    return { room, players: this.rowsIn<Player>("players") };
  }

  private rowsIn<Row>(table: "room" | "players"): Row[] {
    const rows = this.storage.sql.exec<{ json: string }>(`SELECT json FROM ${table} ORDER BY id`);
    return rows.toArray().map(({ json }) => JSON.parse(json));
  }

  private write(table: "room" | "players", id: number, row: Room | Player): void {
    this.storage.sql.exec(`INSERT OR REPLACE INTO ${table} (id, json) VALUES (?, ?)`, id, JSON.stringify(row));
  }
}
