import { Component, type ReactNode } from "react";
import { MessagePage } from "./MessagePage.tsx";

interface State {
  error?: Error;
}

/** Whatever goes wrong while drawing, the page says so and offers a way on. */
export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  override componentDidCatch(): void {
    window.addEventListener("hashchange", () => this.setState({ error: undefined }), {
      once: true,
    });
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <MessagePage title="Something went wrong">
        <p>{this.state.error.message}</p>
        <button type="button" onClick={() => location.reload()}>
          Reload
        </button>
      </MessagePage>
    );
  }
}
