import { Page } from "../ui/Page";

export default function Scenarios() {
  return <Page title="Scenarios" />;
}
