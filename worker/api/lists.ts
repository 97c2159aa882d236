import { Hono } from "hono";
import type {
  CreatedReply,
  ListReply,
  ListsReply,
  PreviewReply,
  ReplacedReply,
  WordFile,
} from "../../core/contract/replies.ts";
import { correctionsAfter } from "../../core/lists/corrections.ts";
import type { Label } from "../../core/lists/format.ts";
import { isSharedId, SHARED_ID_BYTES, sharedIdFrom } from "../../core/lists/ids.ts";
import { checkSharedSize } from "../../core/lists/size.ts";
import { WordList } from "../../core/lists/word-list.ts";
import { previewOf, type Reading } from "../../core/reader/read.ts";
import { inWords } from "../../core/reader/report.ts";
import { hashOwnerKey, newOwnerKey } from "../store/owner.ts";
import { deleteList, loadCatalogue, loadFreshList, loadList, saveList } from "../store/store.ts";
import type { AppEnv } from "./env.ts";
import { requireOwner, requireSharing, requireWriteAllowance } from "./guards.ts";
import { wrongMethod } from "./problems.ts";
import { noContent, reply } from "./reply.ts";
import { wordFileBody } from "./request.ts";

async function share(
  kv: KVNamespace,
  id: string,
  reading: Reading,
  label: Pick<Label, "ownerHash" | "corrections">,
): Promise<ReplacedReply> {
  checkSharedSize(reading);
  const list = WordList.of(reading, { title: reading.title, origin: "visitor", ...label });
  await saveList(kv, id, list);
  return { list: list.summary(id), report: inWords(reading.report) };
}

export const lists = new Hono<AppEnv>();

lists
  .get("/", async (c) => reply<ListsReply>({ lists: await loadCatalogue(c.env.WORDS) }))
  .post(async (c) => {
    requireSharing(c);
    await requireWriteAllowance(c);
    const ownerKey = newOwnerKey();
    const id = sharedIdFrom(crypto.getRandomValues(new Uint8Array(SHARED_ID_BYTES)));
    const shared = await share(c.env.WORDS, id, await wordFileBody(c), { ownerHash: await hashOwnerKey(ownerKey) });
    return reply<CreatedReply>({ list: shared.list, ownerKey, report: shared.report }, 201);
  });

// Its other methods are refused here, or "preview" would be taken for a list's id.
lists
  .post("/preview", async (c) => reply<PreviewReply>(previewOf(await wordFileBody(c))))
  .all((c) => wrongMethod(["POST"], c));

lists
  .get("/:id", async (c) => {
    const id = c.req.param("id");
    return reply<ListReply>({ list: (await loadList(c.env.WORDS, id)).list.summary(id) });
  })
  .put(async (c) => {
    requireSharing(c);
    await requireWriteAllowance(c);
    const id = c.req.param("id");
    const { list } = await loadFreshList(c.env.WORDS, id);
    await requireOwner(c, list);
    const reading = await wordFileBody(c, { title: list.label.title, language: list.alphabet.language });
    const label = { ownerHash: list.label.ownerHash, corrections: correctionsAfter(list, reading) };
    return reply(await share(c.env.WORDS, id, reading, label));
  })
  .delete(async (c) => {
    await requireWriteAllowance(c);
    const id = c.req.param("id");
    await requireOwner(c, (await loadFreshList(c.env.WORDS, id)).list);
    await deleteList(c.env.WORDS, id);
    return noContent();
  });

lists.get("/:id/words", async (c) => {
  const id = c.req.param("id");
  const { list } = await (isSharedId(id) ? loadFreshList : loadList)(c.env.WORDS, id);
  if (list.label.origin !== "shipped") await requireOwner(c, list);
  return reply<WordFile>(list.toWordFile());
});
