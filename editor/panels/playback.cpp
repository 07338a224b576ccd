#include "editor/panels/playback.h"

#include <QCoreApplication>

namespace khamsin {
namespace {

struct Player {
    Q_DECLARE_TR_FUNCTIONS(Player)
};

} // namespace

const ParameterTable<Playback>& playbackTable() {
    using Kind = Parameter::Kind;
    static const auto table =
        ParameterTable<Playback>()
            .add(&Playback::speed,
                 {"playback.speed", Player::tr("Play at"), Player::tr("steps/s"), Kind::Logarithmic, 1, 10000,
                  Player::tr("How many steps a second are played in a wind of 10 m/s, if the computer can keep up. A "
                             "stronger wind plays more.")})
            .add(&Playback::fastForward,
                 {"playback.fast-forward", Player::tr("Fast-forward by"), Player::tr("steps"), Kind::Logarithmic, 10,
                  1000000, Player::tr("How many steps Fast-Forward takes, at full speed.")});
    return table;
}

} // namespace khamsin
