import { Page } from "../ui/Page";

export default function Chat() {
  return <Page title="Chat" />;
}
