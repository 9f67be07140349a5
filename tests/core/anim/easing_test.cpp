#include "core/anim/easing.h"
#include "tests/support/test_suite.h"

#include <numbers>

namespace tilestride::test {

class EasingTest : public QObject {
    Q_OBJECT

    static double bounceOut(double t) {
        const auto arc = [t](double middle, double floor) {
            return 7.5625 * std::pow(t - middle / 2.75, 2) + floor;
        };
        if (t < 2 / 2.75) {
            return t < 1 / 2.75 ? arc(0, 0) : arc(1.5, 0.75);
        }
        return t < 2.5 / 2.75 ? arc(2.25, 0.9375) : arc(2.625, 0.984375);
    }

    /// The published formulas, in floating point.
    static double publishedIn(EasingCurve curve, double t, bool inOut) {
        using enum EasingCurve;
        using std::numbers::pi;
        const double back = inOut ? 1.70158 * 1.525 : 1.70158;
        const double wave = inOut ? (10 * t - 11.125) / 4.5 : (10 * t - 10.75) / 3;
        const std::map<EasingCurve, double> values{
            {Linear, t},
            {Sine, 1 - std::cos(t * pi / 2)},
            {Quad, std::pow(t, 2)},
            {Cubic, std::pow(t, 3)},
            {Quart, std::pow(t, 4)},
            {Quint, std::pow(t, 5)},
            {Expo, std::exp2(10 * t - 10)},
            {Circ, 1 - std::sqrt(1 - t * t)},
            {Back, (back + 1) * t * t * t - back * t * t},
            {Elastic, -std::exp2(10 * t - 10) * std::sin(wave * 2 * pi)},
            {Bounce, 1 - bounceOut(1 - t)}};
        return values.at(curve);
    }

    static double published(const Easing& easing, double t) {
        if (easing.mode == EasingMode::InOut) {
            return t < 0.5 ? publishedIn(easing.curve, 2 * t, true) / 2
                           : 1 - publishedIn(easing.curve, 2 - 2 * t, true) / 2;
        }
        return easing.mode == EasingMode::In ? publishedIn(easing.curve, t, false)
                                             : 1 - publishedIn(easing.curve, 1 - t, false);
    }

    static std::vector<Easing> everyEasing() {
        std::vector<Easing> all;
        for (int curve = 0; curve <= static_cast<int>(EasingCurve::Bezier); ++curve) {
            for (const auto mode : {EasingMode::In, EasingMode::Out, EasingMode::InOut}) {
                all.push_back({static_cast<EasingCurve>(curve), mode});
            }
        }
        return all;
    }

private slots:
    void theEndsAreExact() {
        for (const Easing& easing : everyEasing()) {
            for (const double before : {0.0, -1e300, std::nan("")}) {
                QVERIFY(ease(easing, before) == 0);
            }
            QVERIFY(ease(easing, 1) == 1 && ease(easing, 1e300) == 1);
            QCOMPARE(easeFraction(easing, 0), 0);
            QCOMPARE(easeFraction(easing, wholeFraction), wholeFraction);
        }
    }

    void theFamiliesFollowThePublishedFormulas() {
        for (const Easing& easing : everyEasing()) {
            if (easing.curve == EasingCurve::Step || easing.curve == EasingCurve::Bezier) {
                continue;
            }
            for (int step = 1; step < 200; ++step) {
                const double expected = published(easing, step / 200.0);
                QCOMPARE_LT(std::abs(ease(easing, step / 200.0) - expected), 1e-7);
                const Fraction exact = easeFraction(easing, fractionOf(step, 200));
                QCOMPARE_LT(std::abs(exact - toFraction(expected)), toFraction(1e-7));
            }
        }
    }

    void aStepWaitsForTheEnd() { QVERIFY(ease({EasingCurve::Step}, 1 - 1e-15) == 0); }

    void aBezierPassesThroughItsOwnPoints() {
        for (const auto& [a, b] : {std::pair<Vec2, Vec2>{{0.25, 0.1}, {0.25, 1}},
                                   {{0.7, -3}, {0.3, 4}},
                                   {{0, 1}, {1, 0}}}) {
            for (int step = 1; step < 50; ++step) {
                const double t = step / 50.0;
                const Vec2 point = (a * (1 - t) + b * t) * (3 * t * (1 - t)) + Vec2{t, t} * (t * t);
                const double eased = ease({EasingCurve::Bezier, {}, a, b}, point.x);
                QCOMPARE_LT(std::abs(eased - point.y), 1e-6);
            }
        }
    }

    void wildControlPointsAreHeldInRange() {
        QCOMPARE(ease({EasingCurve::Bezier, {}, {-5, 1e300}, {7, std::nan("")}}, 0.3),
                 ease({EasingCurve::Bezier, {}, {0, 100}, {1, 0}}, 0.3));
    }
};

TILESTRIDE_TEST(EasingTest)

} // namespace tilestride::test

#include "easing_test.moc"
