import * as replies from "../../core/contract/room-replies.ts";
import * as requests from "../../core/contract/room-requests.ts";
import type { Operation } from "./operations.ts";

/** The routes of rooms, as the OpenAPI file describes them. */
export const ROOM_OPERATIONS: Operation[] = [
  {
    id: "openRoom",
    route: "post /rooms",
    summary: "Open a room for a class",
    body: requests.RoomRequest,
    isBodyOptional: true,
    statuses: [201],
    reply: replies.OpenedRoomReply,
    key: "staffKey",
    isKeyOptional: true,
  },
  { id: "getRoom", route: "get /rooms/{code}", summary: "A room's title, size and status", reply: replies.RoomReply },
  {
    id: "setRoomStatus",
    route: "patch /rooms/{code}",
    summary: "Open, lock or close a room, or hide its names on the projector",
    body: requests.StatusRequest,
    reply: replies.RoomReply,
    key: "hostKey",
  },
  {
    id: "deleteRoom",
    route: "delete /rooms/{code}",
    summary: "Erase a room and its names",
    statuses: [204],
    key: "hostKey",
  },
  {
    id: "joinRoom",
    route: "post /rooms/{code}/players",
    summary: "Join, with a key of your own making: 22 or more random URL-safe characters. 200 if it has a seat",
    body: requests.JoinRequest,
    statuses: [201, 200],
    reply: replies.Seat,
    key: "playerKey",
  },
  {
    id: "getSeat",
    route: "get /rooms/{code}/players/me",
    summary: "A pupil's seat as it stands",
    reply: replies.Seat,
    key: "playerKey",
  },
  {
    id: "moveInRoom",
    route: "post /rooms/{code}/moves",
    summary: "Play one of a letter, a word, a hint, giving up and the next word",
    body: requests.MoveRequest,
    reply: replies.MovedSeat,
    key: "playerKey",
  },
  {
    id: "editPlayer",
    route: "patch /rooms/{code}/players/{id}",
    summary: "Rename a pupil, approve her name, remove her or put her back",
    body: requests.PlayerRequest,
    reply: replies.PlayerReply,
    key: "hostKey",
  },
  {
    id: "replacePlayerKey",
    route: "post /rooms/{code}/players/{id}/key",
    summary: "Give a pupil a new key, for another device. Her old one stops working",
    reply: replies.PlayerKeyReply,
    key: "hostKey",
  },
  {
    id: "getResults",
    route: "get /rooms/{code}/results",
    summary: "How each pupil did on each word",
    reply: replies.Results,
    key: "hostKey",
  },
  {
    id: "exportResults",
    route: "get /rooms/{code}/results.csv",
    summary: "The results for a spreadsheet, a row a pupil",
    reply: "csv",
    key: "hostKey",
  },
  {
    id: "watchRoom",
    route: "get /rooms/{code}/live",
    summary:
      'A WebSocket. Offer the subprotocols "hangword" and the host key. It sends Results, then a PlayerReply or a RoomReply for each change',
    statuses: [101],
  },
];
