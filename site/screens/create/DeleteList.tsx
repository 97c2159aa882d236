import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ApiError, api } from "../../platform/api.ts";
import type { MyList } from "../../session/my-lists.ts";
import { text } from "../../text/text.ts";
import { Confirm } from "../../ui/Dialog.tsx";
import { Alert } from "../../ui/forms.tsx";
import { useRequest } from "../../ui/requests.ts";

export function DeleteList({
  list,
  onDeleted,
}: {
  list: Pick<MyList, "id" | "ownerKey">;
  onDeleted(): void;
}): JSX.Element {
  const [isConfirming, setConfirming] = useState(false);
  const deleting = useRequest();

  async function remove(): Promise<void> {
    await api("DELETE", `/lists/${list.id}`, undefined, list.ownerKey).catch((error) => {
      const isGoneAlready = error instanceof ApiError && error.code === "list_not_found";
      if (!isGoneAlready) throw error;
    });
    onDeleted();
  }

  return (
    <>
      <button type="button" class="link" onClick={() => setConfirming(true)}>
        {text.teacher.editing.delete}
      </button>
      {isConfirming && (
        <Confirm
          title={text.teacher.editing.deleteTitle}
          cancelLabel={text.teacher.editing.keep}
          confirmLabel={text.teacher.editing.confirmDelete}
          onConfirm={() => deleting.run(remove)}
          onClose={() => setConfirming(false)}
        >
          <p>{text.teacher.editing.deleteWarning}</p>
          <Alert>{deleting.error}</Alert>
        </Confirm>
      )}
    </>
  );
}
