// The screens that need the reader. They load apart from the rest of /create, which an old browser can still use.
export { EditList } from "./EditList.tsx";
export { NewList } from "./NewList.tsx";
