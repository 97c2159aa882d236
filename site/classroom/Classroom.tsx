import type { JSX } from "preact";
import { lazyModule } from "../ui/lazy.tsx";
import "../ui/forms.css";
import "../ui/page.css";
import { Join } from "../screens/pupil/Join.tsx";
import { Room } from "../screens/pupil/Room.tsx";
import "../screens/pupil/pupil.css";

// A pupil on bad Wi-Fi should not wait for the teacher's screens.
const Host = lazyModule(() => import("../screens/host/Host.tsx"), "teacher")("Host");
const Teams = lazyModule(() => import("../screens/teams/Teams.tsx"))("Teams");

export function Classroom({ address }: { address: URL }): JSX.Element {
  const [, section] = address.pathname.split("/");
  if (section === "join") return <Join />;
  if (section === "r") return <Room key={address.pathname} address={address} />;
  return section === "host" ? <Host address={address} /> : <Teams address={address} />;
}
