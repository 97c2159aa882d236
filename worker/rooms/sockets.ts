import { ROOM_LIMITS } from "../../core/base/limits.ts";
import type { RefusalParams } from "../../core/base/reasons.ts";
import type { LiveMessage } from "../../core/contract/room-replies.ts";

export const SUBPROTOCOL = "hangword";
/** How the Worker tells a room who is asking for a socket. */
export const KEY_HASH_HEADER = "Host-Key-Hash";

/** 4000 plus the HTTP status. */
const CLOSE_CODES: Partial<Record<RefusalParams["reason"], number>> = {
  no_host_key: 4403,
  wrong_host_key: 4403,
  room_not_found: 4404,
  task_not_found: 4404,
};
const UNAVAILABLE = 4503;
const TOO_MANY = 4429;

interface Attachment {
  openedAt: number;
  taskId?: string;
}

/** The host's sockets. The runtime holds them, so the object can sleep while they are open. */
export class Sockets {
  constructor(private readonly state: DurableObjectState) {
    // Lets a page find out that its connection is dead, without waking the object.
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  open(first: LiveMessage, taskId?: string): Response {
    // The oldest gives way, since it may well belong to a laptop that was shut without a goodbye.
    const openedAt = (socket: WebSocket): number => socket.deserializeAttachment().openedAt;
    const newestFirst = this.listening().sort((a, b) => openedAt(b) - openedAt(a));
    for (const socket of newestFirst.slice(ROOM_LIMITS.sockets - 1)) socket.close(TOO_MANY, "too_many_sockets");

    const { 0: client, 1: server } = new WebSocketPair();
    this.state.acceptWebSocket(server);
    server.serializeAttachment({ openedAt: Date.now(), taskId } satisfies Attachment);
    server.send(JSON.stringify(first));
    return switchingTo(client);
  }

  /** A message is made for each task that is being watched. It leaves once the write before it is safely stored. */
  tell(messageFor: (taskId: string | undefined) => LiveMessage | undefined): void {
    const texts = new Map<string | undefined, string | undefined>();
    for (const socket of this.listening()) {
      const { taskId }: Attachment = socket.deserializeAttachment();
      const text = texts.has(taskId) ? texts.get(taskId) : JSON.stringify(messageFor(taskId));
      texts.set(taskId, text);
      if (text) socket.send(text);
    }
  }

  closeAll(refusal: RefusalParams): void {
    for (const socket of this.listening()) closeWith(socket, refusal);
  }

  private listening(): WebSocket[] {
    return this.state.getWebSockets().filter(({ readyState }) => readyState === WebSocket.READY_STATE_OPEN);
  }
}

/** A browser is told nothing of a refused upgrade, so the socket is accepted and then closed with the reason. */
export function refusedSocket(refusal: RefusalParams): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  closeWith(server, refusal);
  return switchingTo(client);
}

function closeWith(socket: WebSocket, { reason }: RefusalParams): void {
  socket.close(CLOSE_CODES[reason] ?? UNAVAILABLE, reason);
}

function switchingTo(webSocket: WebSocket): Response {
  return new Response(null, { status: 101, webSocket, headers: { "Sec-WebSocket-Protocol": SUBPROTOCOL } });
}
