#pragma once

#include "core/settings/parameter.h"

#include <algorithm>
#include <array>
#include <functional>
#include <type_traits>

namespace khamsin {

// The types that a field may have, besides an enum. A float would not keep the number that the user typed.
inline QVariant valueOfField(double field) {
    return field;
}
inline QVariant valueOfField(const QString& field) {
    return field;
}
inline QVariant valueOfField(const std::optional<Point>& field) {
    return textOf(field);
}
inline QVariant valueOfField(const Path& field) {
    return textOf(field);
}
inline QVariant valueOfField(const Rose& field) {
    return textOf(field);
}
inline QVariant valueOfField(const Curve& field) {
    return textOf(field);
}
inline QVariant valueOfField(const std::optional<double>& field) {
    return field ? QVariant(*field) : noneText;
}
inline void setField(Rose& field, const QVariant& value) {
    field = roseFrom(value.toString());
}
inline void setField(Curve& field, const QVariant& value) {
    field = curveFrom(value.toString(), -largestListedNumber, largestListedNumber);
}
inline void setField(std::optional<double>& field, const QVariant& value) {
    field = value == noneText ? std::nullopt : std::optional(value.toDouble());
}
inline void setField(double& field, const QVariant& value) {
    field = value.toDouble();
}
inline void setField(int& field, const QVariant& value) {
    field = int(value.toDouble());
}
inline void setField(QString& field, const QVariant& value) {
    field = value.toString();
}
inline void setField(std::optional<Point>& field, const QVariant& value) {
    field = pointFrom(value.toString());
}
inline void setField(Path& field, const QVariant& value) {
    field = pathFrom(value.toString());
}

/// Ties parameters to the typed fields of the plain struct `Owner`, whose initialisers are their defaults.
template <class Owner>
class ParameterTable {
public:
    template <class Field>
    ParameterTable& add(Field Owner::* field, const Parameter& parameter) {
        return bind<Field>(parameter, [field](auto& owner) -> auto& { return owner.*field; });
    }

    template <class Group, class Field>
    ParameterTable& add(Group Owner::* group, Field Group::* field, const Parameter& parameter) {
        return bind<Field>(parameter, [group, field](auto& owner) -> auto& { return owner.*group.*field; });
    }

    template <class Field, std::size_t count>
    ParameterTable& add(std::array<Field, count> Owner::* fields, std::size_t index, const Parameter& parameter) {
        return bind<Field>(parameter, [fields, index](auto& owner) -> auto& { return (owner.*fields)[index]; });
    }

    const std::vector<Parameter>& parameters() const { return parameters_; }

    ParameterValues valuesOf(const Owner& owner) const {
        ParameterValues values;
        for (std::size_t i = 0; i < parameters_.size(); ++i)
            values[parameters_[i].key] = readers_[i](owner);
        return values;
    }

    /// `owner` with `values` set. Throws as checkedValues() does.
    Owner with(const ParameterValues& values, Owner owner = {}) const {
        const ParameterValues checked = checkedValues(parameters_, values);
        for (std::size_t i = 0; i < parameters_.size(); ++i)
            if (checked.contains(parameters_[i].key))
                writers_[i](owner, checked[parameters_[i].key]);
        return owner;
    }

private:
    template <class Field, class Access>
    ParameterTable& bind(const Parameter& parameter, Access access) {
        if constexpr (std::is_enum_v<Field>) {
            const std::vector<Choice>& choices = parameter.choices;
            readers_.emplace_back([=](const Owner& owner) { return choices.at(std::size_t(access(owner))).key; });
            writers_.emplace_back([=](Owner& owner, const QVariant& value) {
                access(owner) = Field(std::ranges::find(choices, value.toString(), &Choice::key) - choices.begin());
            });
        } else {
            readers_.emplace_back([=](const Owner& owner) { return valueOfField(access(owner)); });
            writers_.emplace_back([=](Owner& owner, const QVariant& value) { setField(access(owner), value); });
        }
        parameters_.push_back(parameter);
        parameters_.back().defaultValue = readers_.back()(Owner{});
        parameters_.back().mayBeNone = std::is_same_v<Field, std::optional<double>>;
        return *this;
    }

    std::vector<Parameter> parameters_;
    std::vector<std::function<QVariant(const Owner&)>> readers_;
    std::vector<std::function<void(Owner&, const QVariant&)>> writers_;
};

} // namespace khamsin
