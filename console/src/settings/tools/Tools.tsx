import "./tools.css";
import { useMessages } from "../../i18n/language";
import { Loaded } from "../../ui/Loaded";
import { useSettings } from "../useSettings";
import { Allowlist } from "./Allowlist";
import { HttpToolFields, McpServerFields, readHttpTool, readMcpServer } from "./fields";
import { messages } from "./messages";
import { Policies } from "./Policies";
import { Remotes } from "./Remotes";

export function Tools() {
  const t = useMessages(messages);
  const { change, ...resource } = useSettings();
  return (
    <Loaded resource={resource}>
      {(settings) => (
        <>
          <Policies settings={settings} change={change} />
          <Allowlist patterns={settings.allowlist} change={change} />
          <Remotes
            words={{
              title: t.httpTools,
              description: t.httpToolsHint,
              add: t.addHttpTool,
              empty: t.noHttpTools,
            }}
            remotes={settings.httpTools}
            Fields={HttpToolFields}
            read={readHttpTool}
            save={(edit) => change(({ httpTools }) => ({ httpTools: edit(httpTools) }))}
          />
          <Remotes
            words={{
              title: t.mcpServers,
              description: t.mcpServersHint,
              add: t.addMcpServer,
              empty: t.noMcpServers,
            }}
            remotes={settings.mcpServers}
            Fields={McpServerFields}
            read={readMcpServer}
            save={(edit) => change(({ mcpServers }) => ({ mcpServers: edit(mcpServers) }))}
          />
        </>
      )}
    </Loaded>
  );
}
