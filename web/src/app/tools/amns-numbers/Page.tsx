import { type ReactElement, useState } from "react";
import { PAPER_EXAMPLE } from "../../../designs/amns/parameter-set.ts";
import type { Polynomial } from "../../../designs/amns/polynomial.ts";
import { workOutProduct } from "../../../designs/amns/reference.ts";
import { modelLink } from "../../../links/scene.ts";
import { PageTitle } from "../../PageTitle.tsx";
import { TopBar } from "../../TopBar.tsx";
import { Cancellation } from "./Cancellation.tsx";
import { PolynomialEditor } from "./PolynomialEditor.tsx";
import { ProductSteps } from "./ProductSteps.tsx";
import { ResidueTable } from "./ResidueTable.tsx";
import "./amns-numbers.css";

export default function AmnsNumbers(): ReactElement {
  const [a, setA] = useState<Polynomial>([1n, -1n, 1n]);
  const [b, setB] = useState<Polynomial>([-22n, 18n, -18n]);
  const working = workOutProduct(a, b, PAPER_EXAMPLE);
  const { p, n, gamma, lambda, rho, phi } = PAPER_EXAMPLE;

  return (
    <>
      <PageTitle title="The Adapted Modular Number System" />
      <TopBar />
      <main className="amns-numbers">
        <h1>The Adapted Modular Number System</h1>
        <section className="card" aria-label="A residue is a polynomial">
          <h2>1. A residue is a polynomial</h2>
          <p>
            Decimal digits are weighted by powers of 10. Here the weights are powers of γ modulo p,
            and the digits have signs. This is the example of Chaouch et al.: p = {p}, γ = {gamma}{" "}
            and n = {n} coefficients. Move them, and see which residue they stand for.
          </p>
          <PolynomialEditor name="A" className="role-x" polynomial={a} onChange={setA} />
        </section>
        <section className="card" aria-label="One value has many representations">
          <h2>2. One value has many representations</h2>
          <p>
            These are all the polynomials with coefficients below ρ, under their values. The paper's
            Table 1 picks one from each box for ρ = 2. Click one to make it A.
          </p>
          <ResidueTable chosen={a} onChoose={setA} />
        </section>
        <section className="card" aria-label="A product grows and shrinks again">
          <h2>3. A product grows, and shrinks again</h2>
          <p>
            γ<sup>{n}</sup> ≡ λ = {lambda} (mod {p}), so X<sup>{n}</sup> may be replaced by λ, and a
            product keeps {n} coefficients. But they grow. The cure needs some room, so from here on
            ρ = {rho} and φ = {phi}.
          </p>
          <PolynomialEditor name="B" className="role-y" polynomial={b} onChange={setB} />
          <ProductSteps working={working} />
        </section>
        <section className="card" aria-label="The low bits cancel">
          <h2>4. The low bits cancel</h2>
          <p>
            M′ is −1/M modulo φ, so R = C′·M′·M ends in the same bits as −C′. Every sum ends in
            zeros, and dividing by φ is dropping them. That is why a result carries the factor 1/φ,
            as in Montgomery's method.
          </p>
          <Cancellation working={working} />
        </section>
        <p>
          This page computes with BigInt. Watch the RTL take the same steps in the{" "}
          <a href={modelLink("amns-seq-toy")}>sequential</a> or the{" "}
          <a href={modelLink("amns-semi-toy")}>semi-parallel</a> multiplier.
        </p>
      </main>
    </>
  );
}
