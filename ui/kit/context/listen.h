#pragma once

#include "core/base/signal.h"

#include <QObject>

namespace tilestride::ui {

/// Holds a connection for as long as `owner` lives.
inline void keepConnected(Connection connection, QObject* owner) {
    QObject::connect(owner, &QObject::destroyed,
                     [held = std::move(connection)]() mutable { held.reset(); });
}

/// Connects to one of the core's signals for as long as `owner` lives. The listener may leave out
/// the signal's arguments.
template <class Listener, class... Arguments>
void listen(const Signal<Arguments...>& signal, QObject* owner, Listener listener) {
    Connection connection;
    if constexpr (std::is_invocable_v<Listener, Arguments...>) {
        connection = signal.connect(std::move(listener));
    } else {
        connection = signal.connect([call = std::move(listener)](Arguments...) { call(); });
    }
    keepConnected(std::move(connection), owner);
}

} // namespace tilestride::ui
