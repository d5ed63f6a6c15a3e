import { Page } from "../ui/Page";

export default function Inbox() {
  return <Page title="Inbox" />;
}
