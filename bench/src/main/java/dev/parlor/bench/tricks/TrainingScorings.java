package dev.parlor.bench.tricks;

import dev.parlor.tricks.Scoring;
import dev.parlor.tricks.internal.packed.CardPacking;
import dev.parlor.tricks.internal.packed.CardPoints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The scoring tables that styles are trained on, in turn. */
final class TrainingScorings {
    private TrainingScorings() {}

    /** Mostly the standard table, and enough others that the weights must attend to the points. */
    static List<CardPoints> taking() {
        List<CardPoints> tables = new ArrayList<>(Collections.nCopies(16, CardPacking.points(Scoring.standard())));
        tables.addAll(parse("A=11,T=10,K=4,Q=3,J=2", "C=1,D=1,H=1,S=1", "H=1,QS=13", "2=5,7=10,J=10,Q=-5"));
        return tables;
    }

    static List<CardPoints> avoiding() {
        return parse("H=-1,QS=-13", "5=-5,T=-10,K=-10", "C=-1,D=-1,H=-1,S=-1", "H=-1,QS=-13,JD=10", "Q=-1");
    }

    private static List<CardPoints> parse(String... tables) {
        return Stream.of(tables).map(Scoring::parse).map(CardPacking::points).toList();
    }
}
