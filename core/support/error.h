#pragma once

#include <QString>

#include <stdexcept>

namespace khamsin {

/// A failure to show to the user. The message is translated, and names the file or key and the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// An unknown name, or a value that is malformed or out of range.
class UsageError : public Error {
public:
    using Error::Error;
};

/// What to tell the user about any failure.
QString messageOf(const std::exception& error);

} // namespace khamsin
