import "./scenarios.css";
import { Route, Routes } from "react-router";
import { ScenarioList } from "./list/ScenarioList";
import { ScenarioPage } from "./ScenarioPage";

export default function Scenarios() {
  return (
    <Routes>
      <Route index element={<ScenarioList />} />
      <Route path=":id/:tab?" element={<ScenarioPage />} />
    </Routes>
  );
}
