import { lazy } from "react";
import { createHashRouter, Navigate } from "react-router";
import { Crash } from "./shell/Crash";
import { Gate } from "./shell/Gate";

const Chat = lazy(() => import("./chat"));
const Inbox = lazy(() => import("./inbox"));
const Scenarios = lazy(() => import("./scenarios"));
const Settings = lazy(() => import("./settings"));

// Pages live after the `#`, so every path of the server stays the API's.
export const router = createHashRouter([
  {
    element: <Gate />,
    errorElement: <Crash />,
    children: [
      { path: "chat/:sessionId?", element: <Chat /> },
      { path: "inbox", element: <Inbox /> },
      { path: "scenarios/*", element: <Scenarios /> },
      { path: "settings/:section?", element: <Settings /> },
      { index: true, element: <Navigate to="/chat" replace /> },
      { path: "*", element: <Navigate to="/chat" replace /> },
    ],
  },
]);
